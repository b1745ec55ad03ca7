import { relative, resolve } from 'node:path';
import type { Clock } from '../clock.ts';
import { isReportOf } from '../colleagues/envelope.ts';
import { isLive } from '../lifecycle.ts';
import type { Outbox } from '../outbox.ts';
import type { Member, Roster, Transition } from '../roster.ts';
import type { DeliveryLog } from '../store/delivery-log.ts';
import type { Prompt } from '../store/prompt-queue.ts';
import { proseOf } from './prose.ts';
import { oneLine, shorten } from './text.ts';

const SUBJECT_LENGTH = 80;
const SUMMARY_LENGTH = 400;
const REPLY_LENGTH = 20_000;
const FILES_PER_DELIVERY = 200;
const DELIVERIES_SHOWN = 200;
// "sim", "pode seguir" and the like answer the agent: they are no new subject.
const SHORTEST_SUBJECT_WORDS = 3;

interface Activity {
  /** Absolute paths, since the process started and since the turn did. */
  edited: Set<string>;
  editedThisTurn: Set<string>;
  deliveryNoted: boolean;
  /** The last prompt, if it was ours: a CLI may report it again after confirming it. */
  sent?: Prompt;
}

/** Keeps each agent's task, subject and deliveries: as it notes them, or else drawn from its prompts and turns. */
export class WorkLog {
  private readonly activities = new Map<Member, Activity>();

  constructor(
    private readonly roster: Roster,
    private readonly outbox: Outbox,
    private readonly deliveries: DeliveryLog,
    private readonly clock: Clock,
    private readonly folderOf: (member: Member) => string,
  ) {
    roster.on('transition', (transition) => roster.attempt(() => this.follow(transition)));
  }

  noteSubject(member: Member, subject: string): void {
    this.roster.update(member, { subject: oneLine(subject, SUBJECT_LENGTH), subjectNoted: true });
  }

  noteDelivery(member: Member, summary: string, files: string[]): void {
    this.addDelivery(member, summary, files);
    this.activity(member).deliveryNoted = true;
  }

  recentDeliveries(member: Member): ReturnType<DeliveryLog['recent']> {
    return this.deliveries.recent(member.id, DELIVERIES_SHOWN);
  }

  /** The files it is known to have edited, relative to its folder. */
  filesOf(member: Member): string[] {
    const edited = [...(this.activities.get(member)?.edited ?? [])].map((file) => this.shownPath(member, file));
    return [...new Set([...edited, ...this.recentDeliveries(member).flatMap(({ files }) => files)])];
  }

  private follow({ member, event, milestone }: Transition): void {
    if (!isLive(member.life)) this.activities.delete(member);
    else if (event.type === 'prompted') this.recordTask(member, event.text);
    else if (event.type === 'tool') event.editedFiles.forEach((file) => this.recordEdit(member, file));
    else if (milestone?.kind === 'finished') this.recordTurn(member, milestone.reply);
  }

  private recordTask(member: Member, reported: string): void {
    const activity = this.activity(member);
    const { sent } = activity;
    const ours = this.outbox.inFlight(member.id) ?? (sent && isReportOf(sent, reported) ? sent : undefined);
    activity.sent = ours;
    if (ours && ours.origin !== 'task') return;
    const lastTask = ours?.text ?? reported;
    const { subject, subjectNoted } = member.record;
    const candidate = oneLine(lastTask, SUBJECT_LENGTH);
    const keep = subjectNoted || (subject !== null && candidate.split(' ').length < SHORTEST_SUBJECT_WORDS);
    if (candidate !== '') this.roster.note(member, { lastTask, subject: keep ? subject : candidate });
  }

  private recordEdit(member: Member, reported: string): void {
    const file = resolve(this.folderOf(member), reported);
    const { edited, editedThisTurn } = this.activity(member);
    editedThisTurn.add(file);
    if (edited.has(file)) return;
    for (const [other, activity] of this.activities) {
      if (!activity.edited.has(file)) continue;
      this.roster.emit('notice', member, {
        kind: 'same-file',
        other: other.record.name,
        file: this.shownPath(member, file),
      });
    }
    edited.add(file);
  }

  private recordTurn(member: Member, reply: string): void {
    const activity = this.activity(member);
    const { deliveryNoted, editedThisTurn } = activity;
    Object.assign(activity, { deliveryNoted: false, editedThisTurn: new Set() });
    this.roster.note(member, { lastReply: shorten(reply, REPLY_LENGTH) });
    if (!deliveryNoted && (reply.trim() !== '' || editedThisTurn.size > 0))
      this.addDelivery(member, reply, [...editedThisTurn]);
  }

  private addDelivery(member: Member, summary: string, files: string[]): void {
    const { lastTask, subject, subjectNoted } = member.record;
    const task = oneLine(`${subjectNoted ? subject : ''} ${lastTask ?? ''}`, SUMMARY_LENGTH);
    this.deliveries.add(member.id, task, {
      summary: proseOf(summary, SUMMARY_LENGTH),
      files: files.slice(0, FILES_PER_DELIVERY).map((file) => this.shownPath(member, file)),
      at: this.clock.now(),
    });
    this.roster.emit('changed', member);
  }

  private shownPath(member: Member, file: string): string {
    const folder = this.folderOf(member);
    return relative(folder, resolve(folder, file));
  }

  private activity(member: Member): Activity {
    return this.activities.getOrInsertComputed(member, () => ({
      edited: new Set(),
      editedThisTurn: new Set(),
      deliveryNoted: false,
    }));
  }
}
