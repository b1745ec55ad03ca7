const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const RESET = /resets (?:at )?(?:([a-z]{3}) (\d{1,2})(?:,| at) )?(\d{1,2})(?::(\d\d))? ?([ap])m/;

/** When a plan's limit ends, from words like "resets 3pm" or "resets Feb 4, 9:30am". They are in the machine's time zone. */
export function resetTime(message: string, now: Date): number | undefined {
  const [, month, day, hour, minute = '0', half] = RESET.exec(message.toLowerCase()) ?? [];
  if (!hour) return undefined;
  const reset = new Date(now);
  if (month) reset.setMonth(MONTHS.indexOf(month), Number(day));
  reset.setHours((Number(hour) % 12) + (half === 'p' ? 12 : 0), Number(minute), 0, 0);
  if (!month && reset < now) reset.setDate(reset.getDate() + 1);
  if (month && reset.getMonth() < now.getMonth()) reset.setFullYear(now.getFullYear() + 1);
  return reset.getTime();
}
