import { z } from 'zod';
import { partSchema, sessionSchema } from './events.ts';
import type { View } from './screen.ts';
import type { OpencodeServer } from './server.ts';

const TITLE_PREFIX = 'OC | ';
const TITLE_LENGTH = 40;
const SHORTENED_LENGTH = 37;
const NAMESAKES_COMPARED = 20;
/** Enough letters to tell two messages apart, and few enough to be on one screen. */
const TAIL_LETTERS = 24;
/** A conversation's messages are drawn within this long of its title. */
const DRAWING_MS = 2000;

const messagesSchema = z.array(z.object({ parts: z.array(partSchema) }));
const shortened = (title: string): string =>
  title.length > TITLE_LENGTH ? `${title.slice(0, SHORTENED_LENGTH)}…` : title;
const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** Follows which conversation the interface shows. Its server is not told: only the terminal's title says. */
export class ShownConversation {
  #title = '';
  #titledAt = 0;
  #inConversation = false;
  /** Conversations that share the title, with the last words of each, until the screen tells them apart. */
  #namesakes: { id: string; tail: string }[] = [];
  #lookup: Promise<void> = Promise.resolve();
  #version = 0;

  constructor(
    public key: string | null,
    private readonly server: OpencodeServer,
    private readonly onChange: (key: string | null) => void,
    private readonly lines: () => string[],
  ) {}

  /** Resolves once the last title has been looked up. */
  settled(): Promise<void> {
    return this.#lookup;
  }

  /** The user may have just opened a conversation of the same title, which the screen has yet to tell apart. */
  get isInDoubt(): boolean {
    return this.#namesakes.length > 0 && performance.now() - this.#titledAt < DRAWING_MS;
  }

  set(key: string | null): void {
    this.#version++;
    this.#namesakes = [];
    if (key === this.key) return;
    this.key = key;
    this.onChange(key);
  }

  onTitle(title: string): void {
    const before = this.#title;
    this.#title = title;
    this.#titledAt = performance.now();
    if (title.startsWith(TITLE_PREFIX)) this.#lookup = this.#find(title.slice(TITLE_PREFIX.length), title !== before);
    // An empty title is opencode quitting or opening an editor.
    else if (title !== '' && before.startsWith(TITLE_PREFIX)) this.set(null);
  }

  onView({ footer, dialog, isHome }: View): void {
    if (footer && !dialog) {
      // The title misses this for an unnamed conversation, and when the user has turned titles off.
      if (isHome && this.#inConversation) this.set(null);
      this.#inConversation = !isHome;
    }
    this.#compareNamesakes();
  }

  #compareNamesakes(): void {
    if (this.#namesakes.length === 0) return;
    const screen = letters(this.lines().join(''));
    const [shown, another] = this.#namesakes.filter(({ tail }) => tail !== '' && screen.includes(tail));
    // The title changes before the screen does, so finding the current conversation settles nothing.
    if (shown && !another && shown.id !== this.key) this.set(shown.id);
  }

  async #find(title: string, isNewTitle: boolean): Promise<void> {
    const version = ++this.#version;
    this.#namesakes = [];
    const query = new URLSearchParams({ roots: 'true', scope: 'project', search: title.replace(/…$/, '') });
    const sessions = (await this.server.read(z.array(sessionSchema), `/session?${query}`)) ?? [];
    const ids = sessions.filter((session) => shortened(session.title) === title).map(({ id }) => id);
    // The open conversation has just been named, perhaps like that of another agent with the same task.
    if (isNewTitle && ids.some((id) => id === this.key)) return;
    const compared = ids.length > 1 ? ids.slice(0, NAMESAKES_COMPARED) : [];
    const namesakes = await Promise.all(compared.map(async (id) => ({ id, tail: await this.#tailOf(id) })));
    if (version !== this.#version) return;
    if (ids.length === 1 && ids[0]) return this.set(ids[0]);
    this.#namesakes = namesakes;
    this.#compareNamesakes();
  }

  async #tailOf(id: string): Promise<string> {
    const messages = (await this.server.read(messagesSchema, `/session/${id}/message?limit=2`)) ?? [];
    const texts = messages.flatMap(({ parts }) => parts.filter(({ type }) => type === 'text'));
    return letters(texts.at(-1)?.text ?? '').slice(-TAIL_LETTERS);
  }
}
