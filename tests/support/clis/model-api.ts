import { randomUUID } from 'node:crypto';
import { LLMock, getTextContent, type ChatCompletionRequest, type ChatMessage } from '@copilotkit/aimock';
import type { ProviderId } from '../../../agents/types.ts';
import { until } from '../until.ts';
import { gateway } from './gateway.ts';
import type { Action, TestCli, ToolCall } from './test-cli.ts';
import { TEST_CLIS } from './test-clis.ts';

/** The model's response to one request. `after` holds it back until that promise settles. */
export type Step = (Action | ToolCall | { reply: string } | { cut: true } | { status: number; message?: string }) & {
  after?: Promise<unknown>;
};

/** A response that never comes, so the turn runs until it is interrupted. */
export const HANG: Step = { reply: '', after: new Promise(() => {}) };
const DEFAULT_REPLY = 'Feito.';

export interface ModelRequest {
  cli: ProviderId;
  /** What the user side added since the model last spoke, with whatever the CLI wraps around it. */
  prompt: string;
  /** The results of the tools the model last called. */
  toolResults: string;
  /** The whole conversation. */
  text: string;
  body: ChatCompletionRequest;
}

interface Script {
  trigger: string;
  steps: Step[];
  /** What its next request will look like: the result of a tool call, or a retry of a failed request. */
  expects?: { callId: string } | { text: string };
}

const textOf = (messages: ChatMessage[]) => messages.map(({ content }) => getTextContent(content) ?? '').join('\n');

function summarize(cli: TestCli, body: ChatCompletionRequest): ModelRequest {
  const recent = body.messages.slice(body.messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return {
    cli: cli.id,
    prompt: textOf(recent.filter(({ role }) => role === 'user')),
    toolResults: textOf(recent.filter(({ role }) => role === 'tool')),
    text: textOf(body.messages.filter(({ role }) => role !== 'system')),
    body,
  };
}

/** One mock of the Anthropic, Responses and Chat Completions APIs, on loopback. */
export async function startModelApi() {
  const server = new LLMock({ port: 0, host: '127.0.0.1', chunkSize: 40 });
  const requests: ModelRequest[] = [];
  const scripts: Script[] = [];

  function nextStep(request: ModelRequest, callId: string): Step {
    const continues = ({ expects }: Script) =>
      expects &&
      ('text' in expects
        ? expects.text === request.text
        : request.body.messages.some((message) => message.tool_call_id === expects.callId));
    const script =
      scripts.find(({ expects, trigger }) => !expects && request.prompt.includes(trigger)) ?? scripts.find(continues);
    if (!script) return { reply: DEFAULT_REPLY };
    const step = script.steps[0];
    const fails = 'cut' in step || 'status' in step;
    script.expects = fails ? { text: request.text } : { callId };
    if (!fails || script.steps.length > 1) script.steps.shift();
    if (script.steps.length === 0) scripts.splice(scripts.indexOf(script), 1);
    return step;
  }

  // aimock may try several fixtures on one request, and each request must take only one step.
  const plans = new WeakMap<object, { step: Step; callId: string; cli?: TestCli }>();
  function plan(body: ChatCompletionRequest) {
    if (!plans.has(body)) {
      const cli = TEST_CLIS.find((candidate) => candidate.recognizes(body));
      const callId = `call_${randomUUID().replaceAll('-', '')}`;
      if (cli) requests.push(summarize(cli, body));
      plans.set(body, { cli, callId, step: cli ? nextStep(requests.at(-1)!, callId) : { reply: 'Title' } });
    }
    return plans.get(body)!;
  }

  async function response(body: ChatCompletionRequest) {
    const { step, callId, cli } = plan(body);
    await step.after;
    if ('reply' in step) return { content: step.reply };
    if ('cut' in step) return { content: 'This reply is cut before its end. '.repeat(20) };
    if ('status' in step) {
      // opencode retries whatever calls itself a server error.
      const type = step.status === 401 ? 'authentication_error' : undefined;
      return { status: step.status, error: { type, message: step.message ?? `Mock ${step.status}` } };
    }
    const { tool, input } = 'tool' in step ? step : cli!.toolCall(step, body);
    return { toolCalls: [{ id: callId, name: tool, arguments: JSON.stringify(input) }] };
  }

  const isCut = (body: ChatCompletionRequest) => 'cut' in plan(body).step;
  server.addFixture({ match: { predicate: isCut }, response, truncateAfterChunks: 8, latency: 10 });
  server.addFixture({ match: { predicate: () => true }, response });
  server.mount(
    '/gateway',
    gateway(() => server.url),
  );

  return {
    url: await server.start(),
    /** The requests of every turn so far, oldest first. */
    requests,
    /**
     * Answers the next prompt that holds `trigger` with these steps, one per request; anything else gets
     * DEFAULT_REPLY. A failure in last place is repeated for as long as the CLI retries that request.
     */
    script: (trigger: string, ...steps: Step[]) => void scripts.push({ trigger, steps }),
    forgetScripts: () => void scripts.splice(0),
    /** Waits for the first request whose prompt holds `text`. */
    received: (text: string) =>
      until(`the model to receive "${text.slice(0, 80)}"`, () => requests.find(({ prompt }) => prompt.includes(text))),
    stop: () => server.stop(),
  };
}
