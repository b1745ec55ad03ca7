import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { answersHealthily } from '../../agents/provider-health.ts';
import { startProxy } from '../support/proxy.ts';

const api = createServer((request, response) => response.writeHead(Number(request.url!.slice(1))).end('{}'));
await once(api.listen(0, '127.0.0.1'), 'listening');
const { port } = api.address() as AddressInfo;
afterAll(() => void api.close());

test.each([
  [401, true],
  [429, false],
  [503, false],
])('a provider that answers %i is up: %s', async (status, isUp) => {
  expect(await answersHealthily(`http://127.0.0.1:${port}/${status}`, {})).toBe(isUp);
});

test("it is asked through the agents' proxy", async () => {
  const proxy = await startProxy(port);
  expect(await answersHealthily(`http://127.0.0.1:${port}/200`, { HTTP_PROXY: proxy.url, NO_PROXY: '' })).toBe(true);
  expect(proxy.asked).toEqual([`127.0.0.1:${port}`]);
});
