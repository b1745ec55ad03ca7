import { spawn, type IPty, type IPtyForkOptions } from 'node-pty';

/** The half of cross-spawn that works out a command line. It is not exported, so package.json pins the version. */
const { parse: resolveCommand } = (await import(new URL('parse.js', import.meta.resolve('cross-spawn')).href)) as {
  parse: (
    command: string,
    args: string[],
    options: IPtyForkOptions,
  ) => { command: string; args: string[]; options: { windowsVerbatimArguments?: boolean } };
};

/** On Windows, npm installs a CLI as a `.cmd` file, whose arguments need an escaping that node-pty does not do. */
export function spawnInPty(executable: string, args: string[], options: IPtyForkOptions): IPty {
  const resolved = resolveCommand(executable, args, options);
  const line = resolved.options.windowsVerbatimArguments ? resolved.args.join(' ') : resolved.args;
  return spawn(resolved.command, line, options);
}
