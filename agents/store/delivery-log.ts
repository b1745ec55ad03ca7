import type { Delivery } from '../types.ts';
import { wordsOf } from '../work/text.ts';
import type { Database } from './database.ts';

interface Row {
  agentId: string;
  task: string;
  summary: string;
  files: string;
  at: number;
}

const toDelivery = ({ summary, files, at }: Row): Delivery => ({ summary, files: JSON.parse(files) as string[], at });

/**
 * What each agent delivered. A search asks who, not which delivery, so the index holds one row for each word and
 * agent: a word in every delivery costs no more than a rare one, which a full-text index cannot promise.
 */
export class DeliveryLog {
  constructor(private readonly database: Database) {}

  add(agentId: string, task: string, delivery: Delivery): void {
    const { summary, files, at } = delivery;
    this.database.transaction(() => {
      const id = this.database.run(
        'INSERT INTO deliveries VALUES (NULL, ?, ?, ?, ?, ?)',
        agentId,
        task,
        summary,
        JSON.stringify(files),
        at,
      );
      const words = JSON.stringify(wordsOf([task, summary, ...files].join(' ')));
      this.database.run(
        `INSERT INTO deliveryWords SELECT value, ?, ? FROM json_each(?) WHERE true
         ON CONFLICT DO UPDATE SET deliveryId = excluded.deliveryId`,
        agentId,
        id,
        words,
      );
    });
  }

  recent(agentId: string, limit: number): Delivery[] {
    return this.database
      .all<Row>('SELECT * FROM deliveries WHERE agentId = ? ORDER BY id DESC LIMIT ?', agentId, limit)
      .map(toDelivery);
  }

  /** For each agent with a word from `first` to `last`, its latest delivery that holds one. */
  withWordBetween(first: string, last: string): Map<string, number> {
    const rows = this.database.all<{ agentId: string; deliveryId: number }>(
      'SELECT agentId, max(deliveryId) AS deliveryId FROM deliveryWords WHERE word BETWEEN ? AND ? GROUP BY +agentId',
      first,
      last,
    );
    return new Map(rows.map(({ agentId, deliveryId }) => [agentId, deliveryId]));
  }

  /** The indexed text of each of these deliveries, by agent. */
  texts(deliveryIds: number[]): Map<string, string> {
    const rows = this.database.all<{ agentId: string; text: string }>(
      `SELECT agentId, concat_ws(' · ', summary, nullif(task, ''), (SELECT group_concat(value, ' ') FROM json_each(files))) AS text
       FROM deliveries WHERE id IN (SELECT value FROM json_each(?))`,
      JSON.stringify(deliveryIds),
    );
    return new Map(rows.map(({ agentId, text }) => [agentId, text]));
  }
}
