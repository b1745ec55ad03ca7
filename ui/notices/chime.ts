/** In hertz. Finishing rises, waiting knocks twice and a fall drops, so that each is known without looking. */
const MELODIES = { finished: [659, 988], waiting: [880, 880], fallen: [440, 311] };
const NOTE_SECONDS = 0.13;
const RING_SECONDS = 0.4;
const VOLUME = 0.12;

export type Chime = keyof typeof MELODIES;
export const CHIMES = Object.keys(MELODIES) as Chime[];

let playing = false;

/** Agents that finish together make one sound. */
export function playChime(chime: Chime): void {
  if (playing) return;
  playing = true;
  const context = new AudioContext();
  MELODIES[chime].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const gain = new GainNode(context, { gain: 0 });
    gain.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + RING_SECONDS);
    const note = new OscillatorNode(context, { frequency });
    note.connect(gain).connect(context.destination);
    note.start(start);
  });
  setTimeout(
    () => {
      playing = false;
      void context.close();
    },
    (MELODIES[chime].length * NOTE_SECONDS + RING_SECONDS) * 1000,
  );
}
