import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** `ELENCO_CHROMIUM`, else the first Chromium or Chrome on PATH. */
export const findChromium = () =>
  process.env.ELENCO_CHROMIUM ?? COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean);
