import type { VoiceEvent } from '../../app/protocol/voice.ts';

export type Speech = Extract<VoiceEvent, { type: 'speak' }>;

const REGIONS = { pt: 'pt-BR', en: 'en-US' };

/** Only voices that run on this machine: the others send the text to a server. */
function localVoice({ language }: Speech): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices.find((voice) => voice.lang.replace('_', '-') === REGIONS[language]) ?? voices[0];
}

export function canSpeak(speech: Speech): boolean {
  return speech.wav !== undefined || localVoice(speech) !== undefined;
}

async function playWav(wav: string, signal: AbortSignal): Promise<boolean> {
  const context = new AudioContext();
  try {
    // A page that the user has not touched yet may not make sound.
    if (!navigator.userActivation.hasBeenActive && context.state === 'suspended') return false;
    const bytes = Uint8Array.from(atob(wav), (character) => character.charCodeAt(0));
    const source = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(bytes.buffer) });
    if (signal.aborted) return false;
    source.connect(context.destination);
    source.start();
    return await new Promise((resolve) => {
      source.onended = () => resolve(true);
      signal.onabort = () => resolve(false);
    });
  } finally {
    void context.close();
  }
}

function readAloud(speech: Speech, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(speech.text);
    utterance.voice = localVoice(speech) ?? null;
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    signal.onabort = () => speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

/** Resolves to whether it was played to its end. */
export function speak(speech: Speech, signal: AbortSignal): Promise<boolean> {
  return speech.wav === undefined ? readAloud(speech, signal) : playWav(speech.wav, signal).catch(() => false);
}
