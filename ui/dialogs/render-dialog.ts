import { html, type TemplateResult } from 'lit';
import '../settings/el-settings.ts';
import type { Dialog } from '../state/view-state.ts';
import './el-changes.ts';
import './el-confirm.ts';
import './el-details.ts';
import './el-folder.ts';
import './el-history.ts';
import './el-new-agent.ts';
import './el-palette.ts';
import './el-rename.ts';
import './el-roster.ts';

export function renderDialog(dialog: Dialog): TemplateResult {
  switch (dialog.kind) {
    case 'new-agent':
      return html`<el-new-agent></el-new-agent>`;
    case 'palette':
      return html`<el-palette></el-palette>`;
    case 'folder':
      return html`<el-folder></el-folder>`;
    case 'history':
      return html`<el-history></el-history>`;
    case 'roster':
      return html`<el-roster .query=${dialog.query ?? ''}></el-roster>`;
    case 'settings':
      return html`<el-settings .page=${dialog.page ?? 'general'}></el-settings>`;
    case 'rename':
      return html`<el-rename .agentId=${dialog.agentId}></el-rename>`;
    case 'details':
      return html`<el-details .agentId=${dialog.agentId} .backTo=${dialog.backTo}></el-details>`;
    case 'changes':
      return html`<el-changes .agentId=${dialog.agentId}></el-changes>`;
  }
}
