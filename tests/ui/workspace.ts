import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import type { AgentState, ProviderId } from '../../agents/types.ts';
import type { Params } from '../../app/protocol/commands.ts';
import { launchBrowser, openCanvas, type CanvasPage } from '../support/browser.ts';
import type { Step } from '../support/clis/model-api.ts';
import { startRig, type Rig } from '../support/clis/rig.ts';
import { hostWithFakeCli } from '../support/fake-cli.ts';
import { TestHost } from '../support/host.ts';
import type { TestWindow } from '../support/test-window.ts';
import { until } from '../support/until.ts';

interface Options {
  /** Real CLIs against the mock API; `fake` for tests that need raw terminal output or many panels. */
  clis: ProviderId[] | 'fake';
  env?: Record<string, string>;
  page?: BrowserContextOptions;
}

/** One host and one browser for a test file. Each test gets a new window on an empty roster with default settings. */
export class Workspace {
  rig!: Rig;
  host!: TestHost;
  browser!: Browser;
  /** A second client, which arranges each test and checks what the host really did. */
  control!: TestWindow;
  canvas!: CanvasPage;
  private tasks = 0;

  constructor(private readonly options: Options) {
    beforeAll(() => this.start());
    beforeEach(async () => void (this.canvas = await this.open()));
    afterEach(() => this.reset());
    afterAll(async () => {
      await this.browser?.close();
      await this.host?.dispose();
      await this.rig?.stop();
    });
  }

  get page() {
    return this.canvas.page;
  }

  get keyboard() {
    return this.page.keyboard;
  }

  async open(options?: BrowserContextOptions, folder = this.host.folder) {
    const link = await this.control.call('host.link', { folder });
    return openCanvas(this.browser, this.host, { ...this.options.page, ...options, link });
  }

  names(state?: AgentState) {
    return [...this.control.agents.values()].filter((agent) => !state || agent.state === state).map(({ name }) => name);
  }

  async create(name: string, params?: Params<'agent.create'>) {
    await this.control.call('agent.create', { name, ...params });
    await this.canvas.panel(name, 'ready').waitFor();
    return this.control.agent(name, 'ready');
  }

  /** Gives an agent a task that the model answers with `steps`. */
  async assign(agentId: string, steps: Step[], text = `tarefa número ${++this.tasks}`) {
    if (steps.length > 0) this.rig.api.script(text, ...steps);
    await this.control.call('agent.send', { agentId, text });
    await this.rig.api.received(text);
  }

  /** A stored agent; with `task`, one that has a conversation. */
  async store(name: string, task?: string, steps: Step[] = []) {
    const { id } = await this.control.call('agent.create', { name });
    if (task) {
      await this.assign(id, steps, task);
      await this.control.event('notice', ({ notice }) => notice.agentId === id && notice.kind === 'finished');
    }
    await this.control.call('agent.dismiss', { agentIds: [id] });
    await this.canvas.panel(name).waitFor({ state: 'detached' });
    return id;
  }

  async addAccount(name: string) {
    const folder = this.rig.account('claude', name);
    await this.control.call('account.add', { provider: 'claude', name, folder });
    return this.control
      .all('accounts')
      .at(-1)!
      .accounts.find((account) => account.name === name)!;
  }

  untilSettings(fits: (settings: ReturnType<Workspace['settings']>) => unknown) {
    return until('a setting to be saved', () => fits(this.settings()));
  }

  settings() {
    return this.control.all('settings').at(-1)!.settings;
  }

  private async start() {
    const { clis } = this.options;
    // With no login shell to ask, the host sees only the PATH made here, and never a CLI of this machine.
    const env = { ...this.options.env, SHELL: '' };
    if (clis !== 'fake' && clis.length > 0) this.rig = await startRig(clis);
    this.host =
      clis === 'fake'
        ? hostWithFakeCli({ env })
        : new TestHost({ env: { ...this.rig?.env, ...env }, folder: this.rig?.project });
    [this.browser] = await Promise.all([launchBrowser(), this.host.start()]);
    this.control = await this.host.window();
  }

  private async reset() {
    const { control, canvas } = this;
    for (const context of this.browser.contexts()) await context.close();
    this.rig?.api.forgetScripts();
    const agentIds = [...control.agents.keys()];
    await control.call('agent.dismiss', {
      agentIds: agentIds.filter((id) => control.agents.get(id)?.state !== 'stored'),
    });
    await control.call('agent.forget', { agentIds });
    await control.call('project.update', { accounts: {}, isolate: false });
    await control.call('project.layout', { camera: null, boxes: {} });
    for (const { id } of control.all('accounts').at(-1)?.accounts ?? [])
      await control.call('account.remove', { accountId: id });
    await control.call('settings.update', Object.fromEntries(Object.keys(this.settings()).map((key) => [key, null])));
    expect(canvas.errors).toEqual([]);
  }
}
