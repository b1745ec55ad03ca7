import { effect, signal } from '@lit-labs/preact-signals';
import type { Exchange } from '../../app/protocol/views.ts';
import { host } from '../connection/host.ts';
import { readingMs } from '../text/format.ts';

/** The last reply, for as long as it takes to read. */
export const latestExchange = signal<Exchange | null>(null);
/** The pointer is on the reply, to pick an example or copy from it. */
export const isBeingRead = signal(false);

host.on('exchange', ({ exchange }) => {
  isBeingRead.value = false;
  latestExchange.value = exchange;
});

effect(() => {
  const exchange = latestExchange.value;
  if (!exchange || isBeingRead.value) return;
  const timer = setTimeout(() => (latestExchange.value = null), readingMs(exchange.reply, ...exchange.examples));
  return () => clearTimeout(timer);
});
