import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { MAX_FRAME_BYTES } from '../../../app/protocol/address.ts';
import { startHost, type TestHost } from '../../support/host.ts';

let host: TestHost;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.dispose());

async function http(path: string, headers: Record<string, string> = {}, body?: string) {
  const { port } = host.address;
  const sent = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function upgradeStatus(protocols: string[], headers: Record<string, string>) {
  const socket = new WebSocket(`ws://127.0.0.1:${host.address.port}/ws`, protocols, { headers });
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101)).on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
    socket.on('error', () => {});
  }).finally(() => socket.terminate());
}

const redeem = (link: string, headers = {}) =>
  http('/session', headers, JSON.stringify({ ticket: link.split('=')[1] }));

test('it listens on loopback alone', () => {
  const port = host.address.port.toString(16).toUpperCase().padStart(4, '0');
  const listening = ['tcp', 'tcp6']
    .flatMap((table) => readFileSync(`/proc/net/${table}`, 'utf8').split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter(([, local, , state]) => state === '0A' && local.endsWith(`:${port}`));
  expect(listening.map(([, local]) => local)).toEqual([`0100007F:${port}`]);
});

test('a socket needs the secret, our Origin and our Host', async () => {
  const { secret, port } = host.address;
  const Origin = host.origin;
  expect(await upgradeStatus(['elenco', secret], { Origin })).toBe(101);
  for (const protocols of [[], ['elenco'], ['elenco', 'wrong'], ['elenco', secret.slice(0, -1)], [secret]]) {
    expect(await upgradeStatus(protocols, { Origin })).toBe(401);
  }
  const foreign: Record<string, string>[] = [
    {},
    { Origin: 'null' },
    { Origin: 'https://site.example' },
    { Origin: `http://127.0.0.1:${port + 1}` },
    { Origin: `http://localhost:${port}` },
    { Origin, Host: `site.example:${port}` },
    { Origin: `http://site.example:${port}`, Host: `site.example:${port}` },
  ];
  for (const headers of foreign) expect(await upgradeStatus(['elenco', secret], headers)).toBe(403);
});

test('a link gives the secret once, and only to our own page', async () => {
  expect(host.url).not.toContain(host.address.secret);
  expect((await redeem(host.url, { Origin: 'https://site.example' })).status).toBe(403);
  expect((await redeem(host.url, { Host: 'site.example' })).status).toBe(403);
  const session = await redeem(host.url, { Origin: host.origin });
  expect(JSON.parse(session.body)).toEqual({ secret: host.address.secret, folder: host.folder });
  expect((await redeem(host.url)).status).toBe(401);
  expect((await redeem('ticket=made-up')).status).toBe(401);
});

test('a body that is not JSON, or is too large, is refused', async () => {
  expect((await http('/session', {}, '{"ticket":')).status).toBe(400);
  expect((await http('/session', {}, JSON.stringify({ ticket: 'x'.repeat(5000) }))).status).toBe(413);
  expect((await http('/session')).status).toBe(405);
});

test('the page comes with a policy that allows only its own scripts and sockets, and without the secret', async () => {
  const { status, headers, body } = await http('/');
  expect(status).toBe(200);
  expect(body).toContain('<title>Elenco</title>');
  expect(body).not.toContain(host.address.secret);
  expect(headers['access-control-allow-origin']).toBeUndefined();
  expect(String(headers['content-security-policy']).split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
});

test.each([
  '/../app/cli/main.js',
  '/%2e%2e/app/cli/main.js',
  '/..%2f..%2fpackage.json',
  '/%',
  '/%00',
  '//',
  '/constructor',
])('the path %s reaches no file outside the page', async (path) => {
  const { status, body } = await http(path);
  expect(status === 404 || body.includes('<title>Elenco</title>')).toBe(true);
});

test("hooks take a running agent's token, and not even the host's secret", async () => {
  expect((await http('/hook', {}, '{}')).status).toBe(401);
  expect((await http('/hook', { Authorization: `Bearer ${host.address.secret}` }, '{}')).status).toBe(401);
});

test.each([
  ['not JSON', '{"method":', 1007],
  ['not a request', '[1]', 1007],
  ['not UTF-8', Buffer.from([0xff, 0xfe]), 1007],
  ['nested without end', '['.repeat(200_000), 1007],
  ['oversized', Buffer.alloc(MAX_FRAME_BYTES + 1, 32), 1009],
])('a frame that is %s closes its socket and no other', async (_what, frame, code) => {
  const [sender, other] = [await host.window(), await host.window()];
  sender.socket.send(frame, { binary: false });
  expect((await once(sender.socket, 'close'))[0]).toBe(code);
  expect(await other.call('roster.list', {})).toEqual([]);
});

test('a bad command is answered with its cause, and the socket goes on', async () => {
  const window = await host.window(null);
  await expect(window.call('toString', {})).rejects.toThrow('no command "toString"');
  await expect(window.call('terminal.resize', { agentId: 'a', columns: 0, rows: 5 })).rejects.toThrow('columns');
  await expect(window.call('agent.create', {})).rejects.toMatchObject({ code: 'project-unknown' });
  await expect(window.call('terminal.watch', { agentId: 'a' })).rejects.toMatchObject({ code: 'agent-unknown' });
  window.socket.send(Buffer.alloc(3));
  expect((await window.call('project.open', { folder: host.folder })).name).toBe('projeto de ação');
});
