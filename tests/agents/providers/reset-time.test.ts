import { expect, test } from '@jest/globals';
import { resetTime } from '../../../agents/providers/claude/reset-time.ts';

const now = new Date('2026-12-30T14:10');

test.each([
  ["You've hit your limit · resets 3pm (America/Sao_Paulo)", '2026-12-30T15:00'],
  ['5-hour limit reached · resets 12:30am', '2026-12-31T00:30'],
  ['Weekly limit reached · resets Dec 31 at 12pm', '2026-12-31T12:00'],
  ["You've hit your weekly limit · resets Jan 4, 9am", '2027-01-04T09:00'],
])('"%s" ends at %s', (message, time) => expect(resetTime(message, now)).toBe(new Date(time).getTime()));

test('a limit that names no time has none', () => expect(resetTime('Usage limit reached', now)).toBeUndefined());
