import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import type { AgentState } from '../../agents/types.ts';
import { chordFor, type ShortcutAction } from '../../app/protocol/shortcuts.ts';
import { findChromium } from './chromium.ts';
import type { TestHost } from './host.ts';
import { until } from './until.ts';

/** Headless Chromium with a fake microphone. `args` may add `--use-file-for-fake-audio-capture=FILE.wav`. */
export function launchBrowser(args: string[] = []) {
  const executablePath = findChromium() ?? undefined;
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--use-fake-device-for-media-stream', ...args] });
}

/** An action's default chord, as Playwright spells it. */
export const chord = (action: ShortcutAction) =>
  chordFor(action, {}, process.platform === 'darwin').replace('Ctrl', 'Control');

/** A window on a canvas, in the Portuguese interface. */
export class CanvasPage {
  /** Uncaught errors and breaches of the content security policy. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && this.errors.push(message.text()),
    );
  }

  get stage() {
    return this.page.getByRole('application');
  }

  get commandField() {
    return this.page.locator('el-command-bar input');
  }

  /** What was heard, understood and done, above the command bar. */
  get tray() {
    return this.page.locator('el-tray');
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** With `state`, it matches only while the agent is in that state. */
  panel(name: string, state?: AgentState) {
    const label = `[aria-label=${JSON.stringify(name)}]`;
    return this.page.locator(`el-panel section${label}${state ? `[data-tone=${state}]` : ''}`);
  }

  panelNames() {
    return this.page.locator('el-panel h2').allTextContents();
  }

  async screen(name: string) {
    return (await this.panel(name).locator('.xterm-rows > div').allTextContents()).join('\n').replaceAll('\u00a0', ' ');
  }

  untilScreenShows(name: string, text: string) {
    return until(`"${text}" in the terminal of ${name}`, async () => (await this.screen(name)).includes(text));
  }

  untilCursorIn(name: string) {
    return this.panel(name).locator('.xterm textarea:focus').waitFor({ state: 'attached' });
  }

  press(action: ShortcutAction) {
    return this.page.keyboard.press(chord(action));
  }

  /** Types a sentence in the command bar. */
  async say(sentence: string) {
    await this.commandField.fill(sentence);
    await this.commandField.press('Enter');
  }

  /** Holds a talk key while `speak` runs. */
  async holding(action: 'talk' | 'dictate', speak: () => Promise<unknown>) {
    const keys = chord(action).split('+');
    for (const key of keys) await this.page.keyboard.down(key);
    await speak();
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  close() {
    return this.page.context().close();
  }
}

/** Opens a project's canvas in a new window. Pass `permissions: ['microphone']` to let it listen. */
export async function openCanvas(
  browser: Browser,
  host: TestHost,
  { link, ...options }: BrowserContextOptions & { link?: string } = {},
) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const canvas = new CanvasPage(await context.newPage());
  await canvas.page.goto(link ?? (await host.link()));
  await canvas.stage.waitFor();
  return canvas;
}
