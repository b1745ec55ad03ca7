import { z } from 'zod';
import type { Dialog } from '../dialogs.ts';
import { listOf, text, type Message } from './protocol.ts';
import type { Link } from './relay.ts';

const anyObject = z.record(z.string(), z.unknown()).catch({});

const paramsSchema = z.object({
  threadId: z.string(),
  itemId: text,
  reason: text,
  command: text,
  grantRoot: text,
  networkApprovalContext: z.object({ host: text }).nullish(),
  additionalPermissions: anyObject,
  permissions: anyObject,
  message: text,
  _meta: z.object({ codex_approval_kind: text, tool_params: anyObject }).nullish().catch(null),
  questions: listOf(
    z.object({
      id: text,
      question: text,
      isSecret: z.boolean().catch(false),
      options: listOf(z.object({ label: text })),
    }),
  ),
});

/** The ids that the app server gives its requests start at 0 in every run. */
export const dialogId = (requestId: Message['id'], threadId: string): string => `${threadId}/${requestId}`;

const withoutShell = (command: string): string => /^\S*sh -l?c '([^']*)'$/.exec(command)?.[1] ?? command;
const shown = (fields: object): string => (Object.keys(fields).length > 0 ? JSON.stringify(fields) : '');

/** The dialog that Codex shows for a request of its app server, if any. "No" does what its own "No" does. */
export function dialogFor(request: Message, link: Link, filesOf: (itemId: string) => string[]): Dialog | undefined {
  const { id: requestId, method } = request;
  const params = paramsSchema.safeParse(request.params).data;
  if (!params || requestId === undefined) return undefined;
  const base = { id: dialogId(requestId, params.threadId), owner: params.threadId };
  const respond = (result: object): Promise<boolean> => {
    link.respond(requestId, result);
    return Promise.resolve(true);
  };
  const permission = (details: (string | undefined)[], yes: object, no: object): Dialog => ({
    ...base,
    kind: 'permission',
    text: [...details, params.reason].filter(Boolean).join('\n'),
    reply: (approved) => respond(approved ? yes : no),
  });
  const decision = [{ decision: 'accept' }, { decision: 'cancel' }] as const;

  switch (method) {
    case 'item/commandExecution/requestApproval': {
      const { command, networkApprovalContext: network, additionalPermissions } = params;
      return permission([withoutShell(command), network?.host, shown(additionalPermissions)], ...decision);
    }
    case 'item/fileChange/requestApproval':
      return permission([`apply_patch ${filesOf(params.itemId).join(', ')}`, params.grantRoot], ...decision);
    case 'item/permissions/requestApproval': {
      const permissions = Object.fromEntries(Object.entries(params.permissions).filter(([, asked]) => asked));
      return permission([shown(permissions)], { permissions, scope: 'turn' }, { permissions: {}, scope: 'turn' });
    }
    case 'mcpServer/elicitation/request':
      // Anything but leave to call a tool is a form or a link of the MCP server's own.
      if (params._meta?.codex_approval_kind !== 'mcp_tool_call')
        return { ...base, kind: 'screen', text: params.message };
      return permission(
        [params.message, shown(params._meta.tool_params)],
        { action: 'accept', content: {} },
        { action: 'cancel' },
      );
    case 'item/tool/requestUserInput': {
      const { questions } = params;
      const secret = questions.find(({ isSecret }) => isSecret);
      if (secret) return { ...base, kind: 'screen', text: secret.question };
      return {
        ...base,
        kind: 'question',
        questions: questions.map(({ question, options }) => ({ text: question, options: options.map((o) => o.label) })),
        reply: (answers) =>
          respond({ answers: Object.fromEntries(questions.map(({ id }, at) => [id, { answers: [answers[at]] }])) }),
      };
    }
    default:
      return undefined;
  }
}
