import { shortPath } from '../answers.ts';
import type { Dialog } from '../dialogs.ts';
import type { PermissionRequest, QuestionRequest } from './events.ts';
import type { OpencodeServer } from './server.ts';

export function permissionDialog(request: PermissionRequest, server: OpencodeServer, cwd: string): Dialog {
  const { id, sessionID, permission, patterns, metadata } = request;
  const file = metadata.filepath && shortPath(metadata.filepath, cwd);
  const detail = metadata.command ?? file ?? patterns.filter((pattern) => pattern !== '*').join(', ');
  return {
    id,
    owner: sessionID,
    kind: 'permission',
    text: detail ? `${permission}: ${detail}` : permission,
    reply: (approved) => server.post(`/permission/${id}/reply`, { reply: approved ? 'once' : 'reject' }),
  };
}

export function questionDialog({ id, sessionID, questions }: QuestionRequest, server: OpencodeServer): Dialog {
  return {
    id,
    owner: sessionID,
    kind: 'question',
    questions: questions.map(({ question, options }) => ({ text: question, options: options.map((o) => o.label) })),
    reply: (answers) => server.post(`/question/${id}/reply`, { answers: answers.map((answer) => [answer]) }),
  };
}

export function withdraw(dialog: Dialog, server: OpencodeServer): Promise<boolean> {
  return dialog.kind === 'permission' ? dialog.reply(false) : server.post(`/question/${dialog.id}/reject`);
}
