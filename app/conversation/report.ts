import { inEach, type Phrase } from '../wording/phrase.ts';
import type { GroupReply } from '../wording/replies.ts';

/** The reply to one sentence, gathered as its orders run. */
export class Report {
  /** Something asked for was not done. */
  refused = false;
  examples = false;
  private readonly parts: (Phrase | { reply: GroupReply; names: string[] })[] = [];
  private groups = new Map<GroupReply, string[]>();

  say(phrase: Phrase): void {
    // The same refusal may come once for each agent.
    if (!this.parts.some((part) => 'pt' in part && part.pt === phrase.pt)) this.parts.push(phrase);
  }

  /** Agents with the same outcome share one sentence. */
  sayOf(name: string, reply: GroupReply): void {
    const names = this.groups.get(reply) ?? [];
    if (names.push(name) > 1) return;
    this.groups.set(reply, names);
    this.parts.push({ reply, names });
  }

  /** What comes next is not merged into what came before, so the reply keeps the spoken order. */
  endOrder(): void {
    this.groups = new Map();
  }

  /** One line, followed by whatever details the parts put on later lines. */
  get phrase(): Phrase {
    const phrases = this.parts.map((part) => ('reply' in part ? part.reply(part.names) : part));
    return inEach((language) => {
      const lines = phrases.map((phrase) => phrase[language].split('\n'));
      return [lines.map(([first]) => first).join(' '), ...lines.flatMap((own) => own.slice(1))].join('\n');
    });
  }
}
