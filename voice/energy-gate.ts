import { framesIn, powerOf } from './frames.ts';

/** 3 dB over the room. Steady noise stays under it, and any speech worth decoding goes over. */
const OPENING_RATIO = 2;
/** About one step of a 16-bit sample, so that digital silence and dither keep the gate shut. */
const LOWEST_FLOOR = 1e-9;
/** The floor drops quickly to a quieter room, and climbs 3 dB a second to a louder one. */
const FALL = 0.2;
const RISE = 1.022;
const HOLD_FRAMES = framesIn(500);

/** Tells a room's steady background from a sound worth showing to the speech detector. */
export class EnergyGate {
  #floor: number | null = null;
  #held = HOLD_FRAMES;

  passes(frame: Float32Array): boolean {
    const power = Math.max(powerOf(frame), LOWEST_FLOOR);
    const floor = this.#floor ?? power;
    this.#floor = power < floor ? floor + (power - floor) * FALL : Math.min(power, floor * RISE);
    this.#held = power > floor * OPENING_RATIO ? HOLD_FRAMES : Math.max(0, this.#held - 1);
    return this.#held > 0;
  }
}
