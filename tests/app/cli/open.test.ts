import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import which from 'which';
import { launchBrowser, openCanvas } from '../../support/browser.ts';
import { TestHost } from '../../support/host.ts';
import { listen } from '../../support/listen.ts';
import { until } from '../../support/until.ts';

let host: TestHost;
beforeEach(() => void (host = new TestHost()));
afterEach(() => host.dispose());

/** A display that nothing connects to, and stand-ins for the three kinds of window that note how they were called. */
function desktop(statuses: { electron: number; chromium: number; browser: number }) {
  const programs = host.makeFolder('programs');
  const calls = join(programs, 'calls');
  for (const [name, status] of Object.entries(statuses)) {
    writeFileSync(join(programs, name), `#!/bin/sh\necho "${name} $*" >> "${calls}"\nexit ${status}`, { mode: 0o755 });
  }
  // What the search for Chromium and xdg-open need.
  for (const tool of ['awk', 'grep', 'sed', 'cut', 'uname', 'which'])
    symlinkSync(which.sync(tool), join(host.bin, tool));
  Object.assign(host.env, {
    DISPLAY: '/nowhere:0',
    ELECTRON_OVERRIDE_DIST_PATH: programs,
    CHROME_PATH: join(programs, 'chromium'),
    BROWSER: join(programs, 'browser'),
  });
  return () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []);
}

test('a window that fails to start gives way to the next kind, and none is handed the secret', async () => {
  const calls = desktop({ electron: 133, chromium: 1, browser: 0 });
  const opening = host.run([]);
  await until('the default browser', () => calls().length === 3);
  expect(calls()).toEqual([
    expect.stringMatching(`^electron .*shell/main.js --folder=${host.folder}$`),
    expect.stringContaining(`chromium --app=${host.origin}/#ticket=`),
    expect.stringContaining(`browser ${host.origin}/#ticket=`),
  ]);
  expect(calls().join()).not.toContain(host.address.secret);

  const browser = await launchBrowser();
  try {
    const canvas = await openCanvas(browser, host, { link: calls()[2].split(' ')[1] });
    expect(await opening).toEqual({ status: 0, stdout: `The canvas of ${host.folder} is open.\n`, stderr: '' });
    await until('the title', async () => (await canvas.page.title()).includes('projeto de ação'));
  } finally {
    await browser.close();
  }
});

test('`--browser` skips Electron, and when no window starts the link is printed', async () => {
  const calls = desktop({ electron: 0, chromium: 1, browser: 1 });
  expect(await host.run(['--browser'])).toMatchObject({ status: 0, stdout: expect.stringContaining('/#ticket=') });
  expect(calls().slice(0, 2)).toEqual([expect.stringMatching(/^chromium/), expect.stringMatching(/^browser/)]);
});

test('under `npm start` with no display, it prints a link to the folder npm was called from, and the host stays', async () => {
  const calledFrom = host.makeFolder('de onde chamei');
  Object.assign(host.env, { npm_package_name: 'elenco', npm_lifecycle_event: 'start', INIT_CWD: calledFrom });
  const [, ticket] = (await host.run([])).stdout.trim().split('#ticket=');
  const session = await fetch(`${host.origin}/session`, { method: 'POST', body: JSON.stringify({ ticket }) });
  expect(await session.json()).toMatchObject({ folder: calledFrom });
  expect((await host.run(['serve'])).stderr).toContain('already running');
});

test('offline, neither opening the canvas nor `doctor` asks for a missing Electron', async () => {
  desktop({ electron: 1, chromium: 1, browser: 1 });
  let requests = 0;
  const mirror = createServer((_, response) => (requests++, response.writeHead(404).end()));
  Object.assign(host.env, { ELECTRON_OVERRIDE_DIST_PATH: '', ELECTRON_MIRROR: `${await listen(mirror)}/` });
  try {
    expect((await host.run(['doctor'])).stdout).toContain('Electron');
    expect(await host.run([])).toMatchObject({ status: 0, stderr: expect.not.stringContaining('Electron') });
    expect(requests).toBe(0);
  } finally {
    mirror.close();
  }
});

test("the model's download shows in the terminal, and neither its failure nor Electron's fails the command", async () => {
  desktop({ electron: 1, chromium: 1, browser: 1 });
  const requested: string[] = [];
  const mirror = createServer((request, response) => {
    requested.push(request.url!);
    response.writeHead(404).end();
  });
  const url = await listen(mirror);
  const noBinary = { ELECTRON_OVERRIDE_DIST_PATH: host.root, ELECTRON_MIRROR: `${url}/electron/` };
  Object.assign(host.env, { ELENCO_OFFLINE: '', HF_ENDPOINT: url, ...noBinary });
  try {
    const first = await host.run([]);
    expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('/#ticket=') });
    expect(first.stderr).toMatch(/Electron could not be downloaded[^]*Downloading Parakeet .* 0%[^]*404/);
    expect((await host.run([])).stderr).not.toContain('Electron');
    expect(requested.some((path) => path.includes('/resolve/'))).toBe(true);
  } finally {
    mirror.close();
  }
});
