#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const folderOption = new Option('-C, --folder <folder>', "the canvas's folder").default('.', 'the current one');

// Each subcommand is imported only when it runs, so that `list` and `say` start quickly.
const program = new Command('elenco')
  .description(manifest.description)
  .version(manifest.version)
  .enablePositionalOptions()
  .helpCommand(true)
  .exitOverride()
  .argument('[folder]', 'the folder whose canvas opens', '.')
  .option('--browser', 'open in a browser instead of Electron')
  .action(async (folder: string, options: { browser?: true }) =>
    (await import('./open.ts')).openCanvas(folder, options, program),
  );

program
  .command('serve')
  .description('run the host in the foreground, with no window, and print a link to the canvas')
  .argument('[folder]', "the canvas's folder", '.')
  .action(async (folder: string) => (await import('./serve.ts')).serve(folder));

program
  .command('say')
  .description('run a sentence as if it were spoken')
  .argument('[text...]', 'the sentence')
  .option('--audio <file>', 'run a recording instead')
  .option('--json', 'print what was heard, understood and done as JSON')
  .addOption(folderOption)
  .action(async (words: string[], options: { audio?: string; json?: true; folder: string }, command: Command) => {
    const text = words.join(' ').trim();
    if (!text === !options.audio) command.error('error: give either a sentence or --audio <file>');
    await (await import('./say.ts')).say(text, options);
  });

program
  .command('list')
  .description("print the folder's roster")
  .option('--json', 'print it as a JSON array')
  .addOption(folderOption)
  .action(async (options: { json?: true; folder: string }) => (await import('./list.ts')).list(options));

program
  .command('parse')
  .description('turn sentences or recordings into intents, without running them (JSON Lines in and out)')
  .action(async () => (await import('./parse.ts')).parseLines());

program
  .command('talk')
  .description('start or end listening in the open window; bind it to a desktop shortcut')
  .addArgument(
    program
      .createArgument('[action]', 'what the talk key does')
      .choices(['toggle', 'down', 'up', 'cancel'])
      .default('toggle'),
  )
  .option('--dictate', 'dictate to the selected agent instead of giving a command')
  .action(async (action: 'toggle' | 'down' | 'up' | 'cancel', options: { dictate?: true }) =>
    (await import('./control.ts')).talk(action, options),
  );

program
  .command('link')
  .description('print a new one-time link to the canvas')
  .argument('[folder]', "the canvas's folder", '.')
  .action(async (folder: string) => (await import('./control.ts')).link(folder));

program
  .command('doctor')
  .description('check the CLIs, accounts, speech model and Electron, and say how to fix each miss')
  .action(async () => (await import('./doctor.ts')).doctor());

program
  .command('restore')
  .description('put a backup in the place of the database, or list the backups')
  .argument('[backup]', 'the file to restore')
  .action(async (backup?: string) => (await import('./restore.ts')).restore(backup));

program
  .command('stop')
  .description('end the host and every agent process')
  .action(async () => (await import('./control.ts')).stop());

// A reader that has had enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : EXIT_FAILED));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else {
    const { printError } = await import('./print.ts');
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = EXIT_FAILED;
  }
}
