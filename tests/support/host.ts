import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import which from 'which';
import { TestWindow } from './test-window.ts';

const BUILT_CLI = join(process.cwd(), 'app/cli/elenco.js');

export interface HostOptions {
  /** Added to an environment built from nothing. Pass `rig.env` for real CLIs, and `ELENCO_MODELS` for speech. */
  env?: Record<string, string>;
  /** The project; by default an empty folder. */
  folder?: string;
  /** Another copy of the `elenco` command than the one in dist/. */
  cli?: string;
}

/** The built `elenco` command, with a HOME and an ELENCO_HOME of its own, no agent CLI and no downloads. */
export class TestHost {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'elenco-')));
  readonly home = join(this.root, 'elenco');
  /** The whole default PATH. */
  readonly bin = this.makeFolder('bin');
  readonly folder: string;
  readonly env: Record<string, string>;
  /** The `elenco serve` that `start` ran. */
  process!: ChildProcess;
  /** The one-time link that it printed. */
  url = '';
  private readonly cli: string;
  private readonly windows: TestWindow[] = [];

  constructor({ env, folder, cli = BUILT_CLI }: HostOptions = {}) {
    this.cli = cli;
    this.folder = folder ?? this.makeFolder('projeto de ação');
    symlinkSync(process.execPath, join(this.bin, 'node'));
    for (const tool of ['sh', 'bash', 'env', 'git', 'ps', 'sleep']) symlinkSync(which.sync(tool), join(this.bin, tool));
    // No SHELL: a login shell would put the machine's own folders, and any CLI in them, on the PATH.
    this.env = {
      HOME: this.makeFolder('home'),
      PATH: this.bin,
      LANG: 'C.UTF-8',
      ELENCO_HOME: this.home,
      ELENCO_MODELS: join(this.root, 'models'),
      ELENCO_OFFLINE: '1',
      ...env,
    };
  }

  get address(): { port: number; secret: string; pid: number | null } {
    return JSON.parse(readFileSync(join(this.home, 'host.json'), 'utf8'));
  }

  get origin() {
    return `http://127.0.0.1:${this.address.port}`;
  }

  makeFolder(name: string) {
    mkdirSync(join(this.root, name), { recursive: true });
    return join(this.root, name);
  }

  spawn(args: string[], cwd = this.folder) {
    return spawn(process.execPath, [this.cli, ...args], { cwd, env: this.env });
  }

  /** Runs `elenco ...args` to its end, in the project's folder. */
  async run(args: string[], { input, cwd }: { input?: string | Buffer; cwd?: string } = {}) {
    const child = this.spawn(args, cwd);
    child.stdin.on('error', () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status: status as number, stdout, stderr };
  }

  /** Runs `elenco serve` until it is ready. Call it again after `stop` or `crash`. */
  async start() {
    const child = (this.process = this.spawn(['serve']));
    const errors = text(child.stderr);
    const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (!value) throw new Error(`The host did not start: ${await errors}`);
    this.url = value;
    return this;
  }

  /** A new one-time link, for a browser. */
  async link(folder = this.folder) {
    return (await this.run(['link', folder])).stdout.trim();
  }

  /** Connects as a window does, and opens the project unless `folder` is null. */
  async window(folder: string | null = this.folder) {
    const window = await new TestWindow(this.address).opened();
    this.windows.push(window);
    if (folder) await window.call('project.open', { folder });
    return window;
  }

  async crash() {
    this.process.kill('SIGKILL');
    await this.exited();
  }

  /** Ends the host and its agents, and keeps the files. */
  async stop() {
    for (const window of this.windows.splice(0)) window.socket.terminate();
    if (existsSync(join(this.home, 'host.json')) && this.address.pid) await this.run(['stop'], { cwd: this.root });
    if (this.process) await this.exited();
  }

  async dispose() {
    await this.stop();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  private async exited() {
    if (this.process.exitCode === null && !this.process.signalCode) await once(this.process, 'exit');
  }
}

export const startHost = (options?: HostOptions) => new TestHost(options).start();
