// A CLI runs this for each command hook and waits for it, so it loads nothing but Node's own HTTP client.
// An `import` of it would also load `fetch` and WebSocket, which doubles the time.
const { request } = process.getBuiltinModule('node:http');

const { ELENCO_HOOK_URL = '', ELENCO_AGENT_TOKEN = '' } = process.env;
const headers = { authorization: `Bearer ${ELENCO_AGENT_TOKEN}`, 'content-type': 'application/json' };

const post = request(ELENCO_HOOK_URL, { method: 'POST', headers, agent: false }, (reply) => {
  if (reply.statusCode === 200) reply.pipe(process.stdout);
  else reply.resume();
});
// A host that has gone must not fail the agent's turn.
post.on('error', () => process.exit(0));
process.stdin.pipe(post);
