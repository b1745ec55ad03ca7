import type { Screen } from './provider.ts';

const OSC_PROGRAM_STATUS = 7501;

export interface ProgramStatus {
  /** `idle`, `working`, `blocked`, `done`, `error` or `clear`. */
  state: string;
  /** What a `blocked` program needs: `permission`, `question` or `auth`. */
  kind?: string;
  /** Names a part of the program, such as a background task. The program as a whole has none. */
  id?: string;
  message: string;
}

/** Follows the status that a CLI reports to its terminal, and tells a CLI that asks that this terminal listens. */
export function onProgramStatus(screen: Screen, listener: (status: ProgramStatus) => void): void {
  screen.onOsc(OSC_PROGRAM_STATUS, (payload) => {
    if (payload === '?') return screen.write(`\x1b]${OSC_PROGRAM_STATUS};?\x1b\\`);
    const fields = new Map(payload.split(':').map((pair) => pair.split('=', 2) as [string, string]));
    listener({
      state: fields.get('state') ?? '',
      kind: fields.get('kind'),
      id: fields.get('id'),
      message: Buffer.from(fields.get('msg') ?? '', 'base64').toString(),
    });
  });
}
