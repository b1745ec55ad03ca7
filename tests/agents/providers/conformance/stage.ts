import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import type { CreateRequest } from '../../../../agents/creation.ts';
import type { AgentNotice, AgentState, Answer, ProviderId } from '../../../../agents/types.ts';
import { startCast, type Cast } from '../../../support/cast.ts';
import type { Step } from '../../../support/clis/model-api.ts';
import { startRig, type Rig } from '../../../support/clis/rig.ts';
import { TEST_CLIS } from '../../../support/clis/test-clis.ts';
import { writeFile } from '../../../support/clis/write-file.ts';
import { until } from '../../../support/until.ts';

const CLEAR_LINE = '\x15';
const INSIST_EVERY_MS = 1000;

/** A real CLI under the agent manager. One running agent serves test after test, since some take seconds to start. */
export class Stage {
  rig!: Rig;
  cast!: Cast;
  id = '';
  #words = 0;

  constructor(readonly provider: ProviderId) {
    beforeAll(async () => {
      this.rig = await startRig([provider]);
      const settings = { autoResume: false };
      this.cast = await startCast({ env: this.rig.env, folder: this.rig.project, settings });
    });
    beforeEach(async () => {
      const reusable = this.id !== '' && this.agent.state === 'ready' && this.agent.queue.length === 0;
      if (!reusable) await this.replaceAgent();
      if (!reusable) await this.becomes('ready');
      this.cast.notices.length = 0;
      this.api.forgetScripts();
    });
    afterEach(() => expect(this.cast.problems.splice(0)).toEqual([]));
    afterAll(async () => {
      await this.cast.stop();
      await this.rig.stop();
    });
  }

  get manager() {
    return this.cast.manager;
  }

  get cli() {
    return TEST_CLIS.find(({ id }) => id === this.provider)!;
  }

  get api() {
    return this.rig.api;
  }

  get agent() {
    return this.manager.get(this.id);
  }

  /** For a test that leaves the agent unfit for the next. Its process ends meanwhile, which may take seconds. */
  retire() {
    if (this.id !== '') void this.manager.dismiss(this.id);
  }

  async replaceAgent(request: CreateRequest = {}, folder = this.rig.project) {
    this.retire();
    const project = this.manager.projects.open(folder);
    this.id = (await this.manager.create(project.id, { provider: this.provider, ...request })).id;
  }

  /** Words that no other test has used. */
  unique(words: string) {
    return `${words} n${++this.#words}x`;
  }

  notices<Kind extends AgentNotice['kind']>(kind: Kind) {
    return this.cast.notices.filter((notice): notice is AgentNotice & { kind: Kind } => notice.kind === kind);
  }

  screen() {
    return this.cast.screen(this.id);
  }

  becomes(state: AgentState) {
    return this.cast.untilState(this.id, state);
  }

  /** Like `until`, with the agent and its screen in the failure. */
  async until<T>(what: string, probe: () => T | Promise<T>) {
    const value = await until(what, probe).catch(async (error) => {
      throw new Error(`${error.message}\n${JSON.stringify(this.agent)}\n${await this.screen()}`);
    });
    return value as NonNullable<T>;
  }

  shows(text: string) {
    return this.until(`the screen to show "${text}"`, async () => (await this.screen()).includes(text));
  }

  /** Sends a task that the model answers with these steps, and returns its text. */
  async start(...steps: Step[]) {
    const task = this.unique('faça a tarefa');
    this.api.script(task, ...steps);
    await this.manager.send(this.id, task);
    return task;
  }

  /** Waits for the turn that ends with this reply. */
  async finishes(reply: string) {
    await this.until(`the reply "${reply}"`, () => this.notices('finished').some((notice) => notice.reply === reply));
    await this.until('the outbox to settle', () => this.agent.queue.every(({ status }) => status !== 'sending'));
  }

  /** Runs one whole turn, and returns the request that the model got. */
  async converse(text = this.unique('diga olá'), send: () => unknown = () => this.manager.send(this.id, text)) {
    const reply = this.unique('resposta');
    const before = this.api.requests.length;
    this.api.script('', { reply });
    await send();
    await this.finishes(reply);
    return this.api.requests[before];
  }

  press(keys: string) {
    this.manager.terminals.input(this.id, keys);
  }

  /** Presses again and again, as a user would, since a CLI may ignore the keys that come right after a dialog opens. */
  async insist(keys: (screen: string) => string, what: string, done: () => boolean) {
    let pressedAt = 0;
    await this.until(what, async () => {
      const screen = await this.screen();
      if (done()) return true;
      if (Date.now() - pressedAt < INSIST_EVERY_MS) return false;
      pressedAt = Date.now();
      this.press(keys(screen));
    });
  }

  clearDraft() {
    this.press(CLEAR_LINE);
  }

  /** Types a line in the terminal, as a user would, and presses Enter once it shows. */
  async enter(line: string) {
    this.clearDraft();
    const count = async () => (await this.screen()).split(line).length;
    const before = await count();
    this.press(`\x1b[200~${line}\x1b[201~`);
    await this.until(`"${line}" to be typed`, async () => (await count()) > before);
    this.press('\r');
  }

  async question(kind: 'permission' | 'question' | 'screen') {
    return this.until(`a ${kind}`, () => (this.agent.question?.kind === kind ? this.agent.question : null));
  }

  async answer(kind: 'permission' | 'question', answer: Answer) {
    await this.manager.answer(this.id, (await this.question(kind)).id, answer);
  }

  /** A command that every CLI asks about, and a way to tell whether it ran. */
  guardedCommand() {
    const name = this.unique('alvo').replace(' ', '-');
    const file = join(this.rig.project, name);
    writeFile(file, '');
    return { step: { shell: `rm -f ${name}` }, name, ran: () => !existsSync(file) };
  }
}
