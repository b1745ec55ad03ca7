import { systemClock, type Clock } from '../../agents/clock.ts';
import { MAX_SENTENCE_LENGTH, parse } from '../../intents/parse.ts';
import type { Language } from '../../intents/types.ts';
import type { Host } from '../host/context.ts';
import type { Exchange, Pending, ViewChange } from '../protocol/views.ts';
import { projectOf, type Client, type Family, type Handlers } from '../server/client.ts';
import { Dialogue } from './dialogue.ts';
import { allExamples } from './examples.ts';
import type { Stage } from './run.ts';
import { captureScene } from './scene.ts';
import { Turn } from './turn.ts';
import { UndoLog } from './undo-log.ts';

type Surroundings = Pick<Host, 'manager' | 'clients'> & {
  settings: Pick<Host['settings'], 'current'>;
  log: Pick<Host['log'], 'error'>;
};

/** Takes sentences, spoken or typed, through to the agent manager, and replies. */
export class Conversation {
  private readonly dialogues = new Map<string, Dialogue>();
  private readonly undoLog: UndoLog;

  readonly handlers: Handlers<Family<'sentence'>> = {
    'sentence.say': ({ text }, client) => this.beginTyped(client).say(text),
    'sentence.choose': ({ pendingId, option }, client) => this.beginTyped(client).choose(pendingId, option),
    'sentence.preview': ({ text }, client) => {
      if (text.length > MAX_SENTENCE_LENGTH) return { intents: [], understood: '' };
      const turn = this.beginTyped(client);
      const intents = parse(text, turn.context);
      return { intents, understood: turn.preview(text, intents) };
    },
    'sentence.examples': () => allExamples(this.language),
  };

  constructor(
    private readonly host: Surroundings,
    private readonly clock: Clock = systemClock,
  ) {
    this.undoLog = new UndoLog(host.manager, () => clock.now());
  }

  /** Oldest first. */
  history(projectId: string): Exchange[] {
    return this.dialogue(projectId).history;
  }

  pending(projectId: string): Pending | null {
    return this.dialogue(projectId).asking?.pending ?? null;
  }

  /** Call when the user starts to speak. A turn that came to a pause must be finished or abandoned. */
  begin(client: Client): Turn {
    return this.turn(client, this.host.settings.current.voice.language);
  }

  private get language(): Language {
    return this.host.settings.current.language;
  }

  private beginTyped(client: Client): Turn {
    return this.turn(client, this.language);
  }

  private turn(client: Client, language: Language): Turn {
    const { manager, clients } = this.host;
    const projectId = projectOf(client);
    const dialogue = this.dialogue(projectId);
    const { selectedAgentId } = client;
    return new Turn({
      dialogue,
      stage: this.stage(client, projectId, dialogue),
      captureScene: () => captureScene(manager, projectId, selectedAgentId, language),
      languages: () => ({ reply: this.language, examples: language }),
      publish: (exchange) => {
        dialogue.record(exchange);
        clients.toProject(projectId, { type: 'exchange', exchange });
      },
      awaitsEndings: !client.isWindow,
    });
  }

  private stage(client: Client, projectId: string, dialogue: Dialogue): Stage {
    const { manager, clients, log } = this.host;
    const shown = new Set<string>();
    const show = (change: ViewChange): boolean => {
      if (change.action === 'reveal') dialogue.revealedId = change.agentIds.at(-1) ?? null;
      const window = clients.windows(projectId).includes(client) ? client : clients.lastFocused(projectId);
      // A pause may have shown it already, and the user may have moved on since.
      const key = JSON.stringify(change);
      if (!shown.has(key)) window?.send({ type: 'view', change });
      shown.add(key);
      return window !== undefined;
    };
    return {
      manager,
      projectId,
      show,
      undoLog: this.undoLog,
      clock: this.clock,
      logError: (error) => log.error('a sentence failed', error),
      selectedId: client.selectedAgentId ?? dialogue.revealedId,
      headStart: { summoned: new Map(), interrupted: new Set() },
    };
  }

  private dialogue(projectId: string): Dialogue {
    const dialogue =
      this.dialogues.get(projectId) ??
      new Dialogue(
        this.clock,
        () => this.language,
        (pending) => this.host.clients.toProject(projectId, { type: 'pending', pending }),
      );
    this.dialogues.set(projectId, dialogue);
    return dialogue;
  }
}
