import { foldText } from '../names/fold.ts';
import type { Member } from '../roster.ts';
import type { AgentRecord } from '../store/agent-records.ts';
import type { DeliveryLog } from '../store/delivery-log.ts';
import type { SearchHit } from '../types.ts';
import { oneLine, wordsOf } from './text.ts';

// Shorter words ("de", "no", "to") are dropped when there are longer ones, and are too common to match as prefixes.
const SHORTEST_STEM = 3;
const TERM_LIMIT = 12;
const EXCERPT_LENGTH = 140;
const EXCERPT_LEAD = 40;
const AFTER_EVERY_LETTER = '\u{10ffff}';

interface Field {
  field: SearchHit['field'];
  text: string;
  folded: string;
}

// Records are replaced, never changed, so each is folded once.
const foldedFields = new WeakMap<AgentRecord, Field[]>();

/** The agents whose name, subject, last task or deliveries hold every word of the query, whatever the accents. */
export function searchWork(query: string, members: Member[], deliveries: DeliveryLog): SearchHit[] {
  const terms = termsOf(query).map((term) => ({
    term,
    delivered: deliveries.withWordBetween(term, term.length < SHORTEST_STEM ? term : term + AFTER_EVERY_LETTER),
  }));
  const [lead] = terms;
  if (!lead) return [];
  const matches = members
    .map(({ id, record }) => ({ id, fields: fieldsOf(record) }))
    .filter(({ id, fields }) =>
      terms.every(({ term, delivered }) => delivered.has(id) || fields.some(({ folded }) => folded.includes(term))),
    )
    .map(({ id, fields }) => ({ id, own: fields.find(({ folded }) => folded.includes(lead.term)) }));
  const texts = deliveries.texts(matches.flatMap(({ id, own }) => (own ? [] : (lead.delivered.get(id) ?? []))));
  return matches.map(({ id, own }) => {
    const { field, text, folded } = own ?? toField('delivery', texts.get(id) ?? '');
    const start = Math.max(0, folded.indexOf(lead.term) - EXCERPT_LEAD);
    const excerpt = oneLine(text.slice(start, start + 2 * EXCERPT_LENGTH), EXCERPT_LENGTH);
    return { agentId: id, field, excerpt: start > 0 ? `…${excerpt}` : excerpt };
  });
}

function termsOf(query: string): string[] {
  const words = wordsOf(query);
  const long = words.filter((word) => word.length >= SHORTEST_STEM);
  // "pagamentos" should find "pagamento".
  const stems = long.map((word) => (word.length > SHORTEST_STEM + 1 ? word.replace(/s$/, '') : word));
  return (stems.length > 0 ? stems : words).slice(0, TERM_LIMIT);
}

function fieldsOf(record: AgentRecord): Field[] {
  return foldedFields.getOrInsertComputed(record, () => [
    toField('name', record.name),
    toField('subject', record.subject ?? ''),
    toField('task', record.lastTask ?? ''),
  ]);
}

const toField = (field: Field['field'], text: string): Field => ({ field, text, folded: foldText(text) });
