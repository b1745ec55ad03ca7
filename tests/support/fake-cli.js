#!/usr/bin/env node
// Just enough of Claude Code's screen, status and hooks to pass through the real adapter, at a fraction of the cost.
// For load and fault tests only. Each prompt is appended to ~/prompts.jsonl; `run: COMMAND` gives COMMAND the terminal.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';

const { HOME, CLAUDE_CONFIG_DIR = join(HOME, '.claude'), ELENCO_HOOK_URL, ELENCO_AGENT_TOKEN } = process.env;
const RULE = '─'.repeat(20);
const PASTE_MARKS = ['\x1b[200~', '\x1b[201~'];
const session = process.argv.at(-1);
let draft = '';
let stashed = '';

const write = (text) => writeSync(1, text);
const status = (state) => write(`\x1b]7501;state=${state}\x1b\\`);
const drawField = () => write(`\r\n${RULE}\r\n\r\n${RULE}\x1b[A\r❯ ${draft.slice(0, 60)}`);

function hook(name, fields) {
  return new Promise((resolve) => {
    const headers = { Authorization: `Bearer ${ELENCO_AGENT_TOKEN}` };
    request(ELENCO_HOOK_URL, { method: 'POST', headers }, (response) => resolve(response.resume()))
      .on('error', resolve)
      .end(JSON.stringify({ hook_event_name: name, session_id: session, ...fields }));
  });
}

async function submit() {
  const prompt = draft;
  [draft, stashed] = [stashed, ''];
  const transcripts = join(CLAUDE_CONFIG_DIR, 'projects', 'fake');
  mkdirSync(transcripts, { recursive: true });
  appendFileSync(join(transcripts, `${session}.jsonl`), '{}\n');
  appendFileSync(join(HOME, 'prompts.jsonl'), `${JSON.stringify(prompt)}\n`);
  status('working');
  await hook('UserPromptSubmit', { prompt });
  if (prompt.startsWith('run: ')) {
    write('\r\n\r\n');
    spawnSync('sh', ['-c', prompt.slice('run: '.length)], { stdio: 'inherit' });
  }
  await hook('Stop', { last_assistant_message: 'Feito.' });
  drawField();
  status('done');
}

if (session === '--version') {
  console.log('0.0.0 (fake)');
} else {
  process.stdin.setRawMode(true).setEncoding('utf8');
  process.stdin.on('data', (keys) => {
    if (keys === '\r') return void submit();
    if (keys === '\x13') [draft, stashed] = ['', draft];
    else draft += PASTE_MARKS.reduce((text, mark) => text.replaceAll(mark, ''), keys);
    drawField();
  });
  drawField();
  status('idle');
}
