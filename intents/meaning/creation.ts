import { foldName } from '../../agents/names/fold.ts';
import type { ProviderId } from '../../agents/types.ts';
import { type Cast, targetsOf } from './cast.ts';
import type { Capture } from '../matching/path.ts';
import type { Intent } from '../types.ts';

export type Creation = Extract<Intent, { type: 'create' }>;

/** One part of "sobe o Hermes e mais dois": agents by name, or a crew by number. */
interface Party {
  crew: boolean;
  captures: Capture[];
}

function lastIn(party: Party, name: string): Capture | undefined {
  return party.captures.findLast((capture) => capture.name === name);
}

function sizeOf(party: Party): number {
  return Number(lastIn(party, 'number')?.value ?? (targetsOf(party.captures).length || 1));
}

function partiesOf(captures: readonly Capture[], hasTask: boolean): Party[] {
  const parties: Party[] = [];
  let mending = false;
  for (const capture of captures) {
    if (capture.name === 'party') {
      const crew = capture.value === 'crew';
      // A correction of the same kind keeps what it does not say again: "dois Codex, não, três".
      if (mending && parties.at(-1)?.crew !== crew) parties.pop();
      if (!mending || parties.at(-1)?.crew !== crew) parties.push({ crew, captures: [] });
      mending = false;
    } else {
      mending ||= capture.name === 'oops' || capture.name === 'unsure';
      parties.at(-1)?.captures.push(capture);
    }
  }
  // In "dois agentes, um Claude e um Codex" the rest only spells out the first.
  const [first, ...rest] = parties;
  const heading = first && lastIn(first, 'detailed') && !lastIn(first, 'provider') && !lastIn(first, 'name');
  const spelledOut = heading && (hasTask || sizeOf(first) === rest.reduce((sum, party) => sum + sizeOf(party), 0));
  return spelledOut ? rest : parties;
}

/** A name on the roster is summoned, or sent the task; only the rest are created. */
export function creationIntents(captures: readonly Capture[], task: string | undefined, cast: Cast): Intent[] {
  const intents: Intent[] = [];
  const created = new Set<string>();
  for (const party of partiesOf(captures, task !== undefined)) {
    const targets = targetsOf(party.captures);
    const isNew = ({ candidates, value }: Capture): boolean => candidates?.length === 0 && value !== undefined;
    const agents = cast.agents(targets.filter((target) => !isNew(target)));
    const names = targets.flatMap((target) => {
      const name = isNew(target) ? (target.value ?? '') : '';
      return name && !created.has(foldName(name)) && created.add(foldName(name)) ? [name] : [];
    });

    const asked = party.crew ? sizeOf(party) : 0;
    const count = Math.max(asked - agents.length, names.length);
    const provider = lastIn(party, 'provider')?.value as ProviderId | undefined;
    const account = lastIn(party, 'account')?.value;
    const known: Intent[] =
      agents.length === 0 ? [] : [task ? { type: 'send', agents, text: task } : { type: 'summon', agents }];
    const creation: Creation = {
      type: 'create',
      count,
      ...(provider && { provider }),
      ...(names.length > 0 && { names }),
      ...(task && { task }),
      ...(account && { account }),
      ...(lastIn(party, 'isolated') && { isolated: true }),
    };
    const fresh = count > 0 ? [creation] : [];
    const newFirst = targets[0] !== undefined && isNew(targets[0]);
    intents.push(...(newFirst ? [...fresh, ...known] : [...known, ...fresh]));
  }
  return intents;
}
