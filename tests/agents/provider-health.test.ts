import { createServer } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { answersHealthily } from '../../agents/provider-health.ts';
import { listen } from '../support/listen.ts';
import { startProxy } from '../support/proxy.ts';

const api = createServer((request, response) => response.writeHead(Number(request.url!.slice(1))).end('{}'));
const origin = await listen(api);
afterAll(() => void api.close());

test.each([
  [401, true],
  [429, false],
  [503, false],
])('a provider that answers %i is up: %s', async (status, isUp) => {
  expect(await answersHealthily(`${origin}/${status}`, {})).toBe(isUp);
});

test("it is asked through the agents' proxy", async () => {
  const proxy = await startProxy(origin);
  expect(await answersHealthily(`${origin}/200`, { HTTP_PROXY: proxy.url, NO_PROXY: '' })).toBe(true);
  expect(proxy.asked).toEqual([new URL(origin).host]);
});
