import type { ModelFailure } from '../../models/model-error.ts';
import type { AudioFileFailure } from '../../voice/audio-file.ts';
import { joined, type Phrase } from './phrase.ts';

const KEYBOARD_WORKS: Phrase = { pt: 'O teclado continua funcionando.', en: 'The keyboard still works.' };

export const VOICE_PHRASES = {
  installing: {
    pt: 'O modelo de voz ainda está sendo instalado. Enquanto isso, digite o comando.',
    en: 'The speech model is still being installed. Meanwhile, type the command.',
  },
  meeting: {
    pt: 'O modo reunião está ligado, e o microfone fica fechado.',
    en: 'Meeting mode is on, and the microphone stays closed.',
  },
  interrupted: {
    pt: 'O reconhecimento de voz foi reiniciado no meio da frase. Nada foi feito: fale de novo.',
    en: 'Speech recognition restarted in the middle of the sentence. Nothing was done: say it again.',
  },
  dictationCut: {
    pt: 'O ditado foi interrompido. Este é o texto até ali.',
    en: 'The dictation was cut short. This is the text up to there.',
  },
  unfinished: {
    pt: 'A frase parou no meio, então nada foi enviado.',
    en: 'The sentence stopped halfway, so nothing was sent.',
  },
  nobodySelected: {
    pt: 'Nenhum agente estava selecionado para receber o ditado.',
    en: 'No agent was selected to take the dictation.',
  },
  noLocalVoice: {
    pt: 'Não há voz local para ler as respostas. Instale uma voz do sistema neste idioma, ou o espeak-ng.',
    en: 'There is no local voice to read replies. Install a system voice in this language, or espeak-ng.',
  },
  /** Ends a question read aloud, so that an echo of its last words can never be an answer. */
  yourTurn: { pt: 'Estou ouvindo.', en: 'I am listening.' },
} satisfies Record<string, Phrase>;

export function wordModelAbsent(label: string): Phrase {
  const absent = {
    pt: `O modelo de voz ${label} não está instalado. Baixe-o em Configurações → Voz.`,
    en: `The speech model ${label} is not installed. Download it in Settings → Voice.`,
  };
  return joined([absent, KEYBOARD_WORKS]);
}

const INSTALL_FAILURES: Record<ModelFailure, Phrase> = {
  network: { pt: 'o download falhou; confira a conexão', en: 'the download failed; check the connection' },
  disk: { pt: 'não consegui gravar no disco', en: 'I could not write to the disk' },
  missing: { pt: 'falta um arquivo', en: 'a file is missing' },
  damaged: { pt: 'um arquivo está incompleto ou danificado', en: 'a file is incomplete or damaged' },
  unknown: { pt: 'ele não existe; escolha outro', en: 'there is no such model; choose another' },
};

export function wordInstallFailure(label: string, reason: ModelFailure, detail: string): Phrase {
  const { pt, en } = INSTALL_FAILURES[reason];
  return {
    pt: `Não instalei o modelo de voz ${label}: ${pt}. (${detail})`,
    en: `The speech model ${label} was not installed: ${en}. (${detail})`,
  };
}

export function wordSpeechCrash(detail: string): Phrase {
  const crashed = {
    pt: `O reconhecimento de voz parou e não voltou (${detail}).`,
    en: `Speech recognition stopped and did not come back (${detail}).`,
  };
  return joined([crashed, KEYBOARD_WORKS]);
}

export function wordPorcupineFailure(detail: string): Phrase {
  return {
    pt: `O Porcupine não iniciou, então vale a frase de ativação comum. (${detail})`,
    en: `Porcupine did not start, so the ordinary wake phrase applies. (${detail})`,
  };
}

export function wordBadRecording(file: string, reason: AudioFileFailure): Phrase {
  const reasons: Record<AudioFileFailure, Phrase> = {
    unreadable: { pt: `Não consegui abrir o arquivo ${file}.`, en: `I could not open the file ${file}.` },
    empty: { pt: `${file} não contém áudio.`, en: `${file} holds no audio.` },
    damaged: {
      pt: `${file} está danificado, ou não é áudio WAV, FLAC, Ogg ou MP3.`,
      en: `${file} is damaged, or is not WAV, FLAC, Ogg or MP3 audio.`,
    },
    'too-long': { pt: `${file} tem mais de 10 minutos.`, en: `${file} is longer than 10 minutes.` },
  };
  return reasons[reason];
}
