import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GitBranch, RefreshCw } from 'lucide';
import type { Changes } from '../../agents/types.ts';
import { icon } from '../parts/icon.ts';
import { attempt } from '../state/attempt.ts';
import { t } from '../text/translate.ts';
import { AgentDialog } from './agent-dialog.ts';
import { readDiff, type DiffLine, type FileDiff } from './diff.ts';

function renderLine({ kind, number, text }: DiffLine): TemplateResult {
  return html`<div class=${kind}><span class="number">${number}</span><code>${text}</code></div>`;
}

/** The files that an agent changed, and the diff of one at a time. */
@customElement('el-changes')
export class ElChanges extends AgentDialog {
  @state() private changes: Changes | null = null;
  @state() private chosen = '';
  private diffs: FileDiff[] = [];

  protected get heading(): string {
    return t().changes.title(this.agent?.name ?? '');
  }

  protected renderContent(): TemplateResult {
    const text = t().changes;
    const { changes } = this;
    return html`${this.renderHeading()}
      <div class="about row small muted">
        ${icon(GitBranch)}<span class="grow cut">${this.agent?.worktree?.branch ?? text.sharedFolder}</span>
        ${changes?.truncated ? html`<span>${text.truncated}</span>` : nothing}
        <button class="quiet" @click=${this.load}>${icon(RefreshCw)}${text.refresh}</button>
      </div>
      ${changes?.files.length === 0 ? html`<p class="empty">${text.none}</p>` : changes ? this.renderFiles(changes) : nothing}`;
  }

  private renderFiles({ files }: Changes): TemplateResult {
    const chosen = files.find(({ path }) => path === this.chosen)?.path ?? files[0]?.path;
    const lines = this.diffs.find(({ path }) => path === chosen)?.lines ?? [];
    const fileButton = ({ path, added, removed }: Changes['files'][number]): TemplateResult =>
      html`<button class="item" aria-current=${path === chosen} title=${path} @click=${() => (this.chosen = path)}>
        <span class="grow cut">${path}</span>
        <span class="small plus">+${added}</span>
        <span class="small problem">−${removed}</span>
      </button>`;
    return html`<div class="split">
      <nav aria-label=${t().changes.files}>${files.map(fileButton)}</nav>
      <div class="diff" tabindex="0" role="group" aria-label=${chosen ?? ''}>
        ${lines.length === 0 ? html`<p class="empty">${t().changes.noText}</p>` : lines.map(renderLine)}
      </div>
    </div>`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void this.load();
  }

  private async load(): Promise<void> {
    this.changes = (await attempt('agent.changes', { agentId: this.agentId }))?.result ?? null;
    this.diffs = readDiff(this.changes?.diff ?? '');
  }

  static override styles = [
    AgentDialog.styles,
    css`
      dialog {
        --width: 1060px;
      }
      .about {
        padding: 0 12px 8px 20px;
        border-bottom: 1px solid var(--line);
        --icon: 14px;
      }
      .split {
        display: grid;
        grid-template: minmax(0, 1fr) / 260px minmax(0, 1fr);
        height: 60vh;
        min-height: 0;
      }
      nav {
        padding: 8px;
        overflow: auto;
        border-right: 1px solid var(--line);
      }
      .plus {
        color: var(--ready);
      }
      .diff {
        overflow: auto;
        background: var(--surface);
        outline-offset: -2px;
        > div {
          display: flex;
        }
      }
      code {
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
        white-space: pre-wrap;
      }
      .number {
        flex: none;
        width: 52px;
        padding-right: 12px;
        color: var(--ink-3);
        font: 11px / 18.6px var(--mono);
        text-align: end;
        user-select: none;
      }
      .added {
        background: color-mix(in srgb, var(--ready) 12%, transparent);
      }
      .removed {
        background: color-mix(in srgb, var(--danger) 10%, transparent);
      }
      .hunk {
        padding: 4px 0;
        background: var(--hover);
        color: var(--ink-3);
      }
    `,
  ];
}
