import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Installation, Provider, Session, Signal } from '../providers/provider.ts';
import { Terminal, type Size } from '../terminal/terminal.ts';
import { endRun, newRunId, RUN_VARIABLE } from './process-tree.ts';

export interface LaunchOrder {
  provider: Provider;
  installation: Installation;
  resumeKey: string | null;
  token: string;
  size: Size;
  onSignal(signal: Signal): void;
  onOutput(data: string): void;
  onExit(lastWords: string): void;
}

export interface RunningCli {
  session: Session;
  terminal: Pick<Terminal, 'type' | 'isBlank' | 'resize' | 'snapshot'>;
  /** Resolves when nothing that it started is left. */
  end(): Promise<void>;
}

export interface Launcher {
  /** Resolves once the processes that an earlier host left behind have ended. */
  readonly reaped?: Promise<void>;
  launch(order: LaunchOrder): Promise<RunningCli>;
}

export interface Endpoints {
  hookUrl: string;
  mcpUrl: string;
}

/** Starts CLIs in ptys. Each run has a folder while it lasts, so a leftover folder means a host that crashed. */
export class PtyLauncher implements Launcher {
  readonly reaped: Promise<void>;
  private readonly runsFolder: string;

  constructor(
    home: string,
    private readonly endpoints: () => Endpoints,
  ) {
    this.runsFolder = join(home, 'runs');
    this.reaped = this.reapOrphans();
  }

  async launch(order: LaunchOrder): Promise<RunningCli> {
    await this.reaped;
    const { provider, installation, resumeKey, token, size } = order;
    const runId = newRunId();
    const scratchFolder = join(this.runsFolder, runId);
    await mkdir(scratchFolder, { recursive: true, mode: 0o700 });
    const env = { ...installation.env, ELENCO_AGENT_TOKEN: token, [RUN_VARIABLE]: runId };
    void provider.tidy?.(env);
    let session: Session | undefined;
    try {
      const request = { ...installation, ...this.endpoints(), env, resumeKey, scratchFolder, token };
      const started = (session = await provider.launch({ ...request, emit: (signal) => order.onSignal(signal) }));
      let exited = false;
      const terminal = new Terminal({
        ...installation,
        ...size,
        args: started.args,
        env: { ...env, ...started.env },
        onOutput: (data) => order.onOutput(data),
        onExit: (lastWords) => {
          exited = true;
          order.onExit(lastWords);
        },
      });
      started.attach(terminal);
      const end = async (): Promise<void> => {
        started.close();
        await endRun(runId, exited ? undefined : terminal.pid);
        // Before the folder goes: on Windows only this ends the CLI, and a file that it has open cannot be removed.
        terminal.hangUp();
        await this.removeFolder(runId);
        void provider.tidy?.(env);
      };
      return { session: started, terminal, end };
    } catch (error) {
      session?.close();
      await this.clearRun(runId);
      throw error;
    }
  }

  private async clearRun(runId: string): Promise<void> {
    await endRun(runId);
    await this.removeFolder(runId);
  }

  private removeFolder(runId: string): Promise<void> {
    return rm(join(this.runsFolder, runId), { recursive: true, force: true, maxRetries: 5 });
  }

  private async reapOrphans(): Promise<void> {
    const runIds = await readdir(this.runsFolder).catch(() => []);
    await Promise.allSettled(runIds.map((runId) => this.clearRun(runId)));
  }
}
