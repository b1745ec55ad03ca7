import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CornerLeftUp, Folder, type IconNode } from 'lucide';
import type { FolderListing } from '../../app/protocol/views.ts';
import { onSubmit, roveWithArrows } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { attempt } from '../state/attempt.ts';
import { project } from '../state/host-state.ts';
import { openProject } from '../state/navigation.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

/** Picks a project's folder on the host, since a page cannot learn a path from the system's own dialog. */
@customElement('el-folder')
export class ElFolder extends DialogElement {
  @state() private listing: FolderListing | null = null;

  protected get heading(): string {
    return t().folder.open;
  }

  protected renderContent(): TemplateResult {
    const text = t().folder;
    const { folder = '', parent, children = [] } = this.listing ?? {};
    const entry = (node: IconNode, name: string, path: string): TemplateResult =>
      html`<button type="button" class="item" tabindex="-1" @click=${() => this.browse(path)}>
        ${icon(node)}<span class="cut">${name}</span>
      </button>`;
    return html`${this.renderHeading()}
      <form
        class="content"
        @submit=${onSubmit(({ path = '' }) => this.open(path))}
        @keydown=${(event: KeyboardEvent) => roveWithArrows(event, this.renderRoot, 'input, .list button')}
      >
        <input
          name="path"
          aria-label=${text.title}
          autofocus
          required
          autocomplete="off"
          spellcheck="false"
          .value=${folder}
        />
        <div class="list">
          ${parent ? entry(CornerLeftUp, text.parent, parent) : nothing}
          ${children.map((child) => entry(Folder, child.name, child.folder))}
        </div>
        ${this.renderButtons(html`<button class="button primary">${text.openThis}</button>`)}
      </form>`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void this.browse(project.value?.folder ?? null);
  }

  private async browse(folder: string | null): Promise<void> {
    this.listing = (await attempt('folder.list', { folder }))?.result ?? this.listing;
    this.renderRoot.querySelector('input')?.focus();
  }

  private async open(folder: string): Promise<void> {
    if (await openProject(folder.trim())) this.close();
  }

  static override styles = [
    DialogElement.styles,
    css`
      dialog {
        --width: 540px;
      }
      .content {
        gap: 12px;
      }
      .list {
        height: 280px;
        padding: 4px;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: var(--radius-m);
        background: var(--surface-2);
      }
    `,
  ];
}
