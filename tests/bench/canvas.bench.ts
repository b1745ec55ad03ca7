import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from 'node:sqlite';
import which from 'which';
import { foldName } from '../../agents/names/fold.ts';
import { SUGGESTED_NAMES } from '../../agents/names/pool.ts';
import { launchBrowser, openCanvas, type CanvasPage } from '../support/browser.ts';
import { hostWithFakeCli, readyAgent } from '../support/fake-cli.ts';
import { elapsedMs, report, reportTimes } from './figures.ts';

// Headless Chromium draws in software here, on the same cores as the host and the CLIs, which are fakes.
const host = hostWithFakeCli({ env: { SHELL: '' } });
symlinkSync(which.sync('date'), join(host.bin, 'date'));

/** In the page: `changeIn` gives the time at which `fits()` first held and its layout was done. */
const PROBES = `
  window.inside = (...path) => path.reduce((root, selector) => root?.querySelector(selector)?.shadowRoot, document);
  addEventListener('focusout', ({ target }) => target.localName === 'textarea' && (window.cursorAt = performance.now()));
  addEventListener('keydown', (event) => (window.keyAt = event.timeStamp), true);
  window.changeIn = (root, fits) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!fits()) return;
      observer.disconnect();
      // The elements inside it render in microtasks of their own.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve((document.body.offsetHeight, performance.now()));
      port2.postMessage(null);
    });
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  });
`;

/** From a key going down until the page has changed to fit, measured inside the page. */
async function keyToChange(canvas: CanvasPage, press: () => Promise<void>, root: string, fits: string) {
  await canvas.page.evaluate(`void (window.measured = changeIn(${root}, () => ${fits}).then((at) => at - keyAt))`);
  await press();
  return canvas.page.evaluate<number>('measured');
}

async function seedStored(count: number) {
  const window = await host.window();
  await window.call('agent.dismiss', { agentIds: [(await readyAgent(window, 'Molde')).id] });
  await host.stop();
  const database = new DatabaseSync(join(host.home, 'elenco.db'));
  const model = database.prepare('SELECT * FROM agents').get();
  const columns = Object.keys(model);
  const insert = database.prepare(`INSERT INTO agents (${columns}) VALUES (${columns.map((column) => `:${column}`)})`);
  const subjects = ['pagamento', 'catálogo', 'estoque', 'frete', 'migração'];
  database.exec('BEGIN');
  for (let index = 1; index < count; index++) {
    const name = `${SUGGESTED_NAMES[index % SUGGESTED_NAMES.length]} ${index}`;
    const lastTask = `revisar o módulo de ${subjects[index % subjects.length]}, parte ${index}`;
    insert.run({ ...model, id: `stored-${index}`, name, foldedName: foldName(name), hasHistory: 1, lastTask });
  }
  database.exec('COMMIT');
  database.close();
}

async function launches() {
  const samples = { cold: [] as number[], warm: [] as number[] };
  for (let run = 0; run < 5; run++) {
    const started = performance.now();
    await host.start();
    const browser = await launchBrowser();
    await openCanvas(browser, host, { link: host.url });
    samples.cold.push(performance.now() - started);
    const link = await host.link();
    samples.warm.push(await elapsedMs(() => openCanvas(browser, host, { link })));
    await browser.close();
    await host.stop();
  }
  reportTimes('Launch to usable canvas, starting the host and Chromium', samples.cold, '1000 ms');
  reportTimes('A new window to usable canvas, both already running', samples.warm);
}

async function searches(canvas: CanvasPage) {
  const screens = [
    [
      'palette',
      ['hermes 1', 'circe 2', 'config'],
      (typed: string) => `inside('el-app', 'el-palette').textContent.includes('“${typed.trim()}”')`,
    ],
    [
      'roster',
      ['pagamento', 'migracao', 'hermes'],
      () => `inside('el-app', 'el-roster').querySelector('[aria-busy=false]')`,
    ],
  ] as const;
  for (const [action, queries, shows] of screens) {
    const samples: number[] = [];
    for (const query of [...queries, ...queries]) {
      await canvas.press(action);
      for (let length = 1; length <= query.length; length++) {
        if (query[length - 1] === ' ') continue;
        await sleep(80);
        const type = () => canvas.page.keyboard.type(query.slice(0, length).match(/ ?.$/)![0]);
        samples.push(
          await keyToChange(canvas, type, `inside('el-app', 'el-${action}')`, shows(query.slice(0, length))),
        );
      }
      await canvas.page.keyboard.press('Escape');
    }
    reportTimes(`Key to ${action} results, 1,000 stored agents`, samples, '16 ms');
  }
}

async function newPanels(canvas: CanvasPage) {
  const samples: number[] = [];
  const cursorSamples: number[] = [];
  const root = `inside('el-app', 'el-canvas')`;
  for (let count = 1; count <= 30; count++) {
    samples.push(
      await keyToChange(
        canvas,
        () => canvas.press('newClaude'),
        root,
        `${root}.querySelectorAll('el-panel').length === ${count}`,
      ),
    );
    await canvas.page
      .locator('el-panel section[data-tone=ready]')
      .nth(count - 1)
      .waitFor();
    await canvas.page.locator('.xterm textarea:focus').waitFor({ state: 'attached' });
    cursorSamples.push(await canvas.page.evaluate<number>('cursorAt - keyAt'));
    await sleep(150);
  }
  reportTimes('Key to new panel, from 0 to 30 agents', samples, '50 ms');
  reportTimes('  and to its terminal taking over the keys held meanwhile', cursorSamples);
}

async function signals(canvas: CanvasPage) {
  const window = await host.window();
  const agent = [...window.agents.values()].findLast(({ state }) => state === 'ready')!;
  const root = `[...inside('el-app', 'el-canvas').querySelectorAll('el-panel')].find((panel) => panel.agent.id === '${agent.id}').shadowRoot`;
  const samples: number[] = [];
  for (let run = 0; run < 12; run++) {
    const becomes = (state: string) => `changeIn(${root}, () => ${root}.querySelector('section[data-tone=${state}]'))`;
    await canvas.page.evaluate(
      `void (window.measured = ${becomes('working')}.then(() => ${becomes('ready')}).then(Date.now))`,
    );
    await window.call('agent.send', { agentId: agent.id, text: 'run: sleep 0.5; date +%s%3N > ended' });
    const shownAt = await canvas.page.evaluate<number>('measured');
    samples.push(shownAt - Number(readFileSync(join(host.folder, 'ended'), 'utf8')));
  }
  reportTimes("A CLI's end of turn to its panel showing it", samples);
}

async function panning(canvas: CanvasPage) {
  const window = await host.window();
  const program = `let n = 0; setInterval(() => console.log('\\x1b[32mok\\x1b[0m caso ' + n++ + ' do carrinho passou\\r'), 250)`;
  for (const { id, state } of window.agents.values()) {
    if (state === 'ready') await window.call('agent.send', { agentId: id, text: `run: exec node -e "${program}"` });
  }
  const views = [
    ['1280x800 at 100%', { width: 1280, height: 800 }, 1],
    ['1280x800 as cards', { width: 1280, height: 800 }, 0.3],
    ['2560x1440 at 60%', { width: 2560, height: 1440 }, 0.6],
  ] as const;
  for (const [view, viewport, zoom] of views) {
    await canvas.page.setViewportSize(viewport);
    await window.call('project.layout', { camera: { x: 20, y: 20, zoom }, boxes: {} });
    await canvas.press('toCanvas');
    await sleep(3000);
    await canvas.page.mouse.move(8, 300);
    await canvas.page.evaluate(`{
      window.gaps = [];
      let last;
      const frame = (now) => { if (last) gaps.push(now - last); last = now; window.ticket = requestAnimationFrame(frame); };
      requestAnimationFrame(frame);
    }`);
    await canvas.page.mouse.down();
    const end = performance.now() + 4000;
    for (let step = 0; performance.now() < end; step++)
      await canvas.page.mouse.move(8 + 300 * Math.sin(step / 24) ** 2, 300 - 200 * Math.sin(step / 16));
    const gaps = await canvas.page.evaluate<number[]>('cancelAnimationFrame(ticket), gaps');
    await canvas.page.mouse.up();
    reportTimes(`Frames while panning 30 printing agents, ${view}`, gaps);
    report('  longest frame', `${Math.max(...gaps).toFixed(0)} ms`, '50 ms');
  }
}

try {
  await host.start();
  await seedStored(1000);
  await launches();
  await host.start();
  const browser = await launchBrowser();
  try {
    const canvas = await openCanvas(browser, host, { reducedMotion: 'no-preference' });
    await canvas.page.addInitScript(PROBES);
    await canvas.page.reload();
    await canvas.stage.waitFor();
    for (const measure of [searches, newPanels, signals, panning]) await measure(canvas);
  } finally {
    await browser.close();
  }
} finally {
  await host.dispose();
}
