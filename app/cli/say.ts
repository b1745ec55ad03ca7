import { resolve } from 'node:path';
import { connectOrStart, using } from '../host/reach.ts';
import { existingFolder } from './folder.ts';
import { print, printJson } from './print.ts';

export async function say(text: string, options: { audio?: string; json?: true; folder: string }): Promise<void> {
  const folder = existingFolder(options.folder);
  const exchange = await using(await connectOrStart(), async (host) => {
    await host.call('project.open', { folder });
    return options.audio
      ? host.call('voice.sayFile', { file: resolve(options.audio) })
      : host.call('sentence.say', { text });
  });

  const heard = options.audio && exchange.heard ? [`“${exchange.heard}”`] : [];
  const answer = [...heard, exchange.reply, ...exchange.examples.map((example) => `  ${example}`)].join('\n');
  if (options.json) printJson(exchange);
  // A request to confirm is the normal course of some orders. A name that fits nobody, or two, is a script's mistake.
  const unclear = exchange.intents.some(({ type }) => type === 'clarify');
  if (unclear || exchange.outcome === 'refused' || exchange.outcome === 'unknown') throw new Error(answer);
  if (!options.json) print(answer);
}
