import { computed } from '@lit-labs/preact-signals';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { History, Plus } from 'lucide';
import { host } from '../connection/host.ts';
import { shortcutKeys } from '../keyboard/bindings.ts';
import { BaseElement } from '../parts/base-element.ts';
import { onSubmit, valueOf } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { attempt, run } from '../state/attempt.ts';
import { exchanges, pending } from '../state/host-state.ts';
import { canvasRequest, caret, dialog, draft, showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import './el-tray.ts';
import { latestExchange } from './latest-exchange.ts';
import { isListening } from './talking.ts';
import { listeningStatus, microphoneButton, voiceChips, voiceControlStyles } from './voice-controls.ts';

const earlierSentences = computed(() =>
  [...new Set(exchanges.value.map(({ heard }) => heard).reverse())].filter(Boolean),
);
/** The dialog that would hide a conversation by voice, if there is one. */
const covering = computed(() =>
  isListening.value || pending.value || latestExchange.value?.source === 'voice' ? dialog.value : null,
);

@customElement('el-command-bar')
export class ElCommandBar extends BaseElement {
  @state() private preview: string | null = null;
  @state() private hasCursor = false;
  /** The sentence that came back to be mended. It gets no preview, which would hide the reply that says why. */
  private returned: string | null = null;
  @query('input') private input?: HTMLInputElement;

  override render(): TemplateResult {
    const text = t().bar;
    const chips = voiceChips();
    const listening = isListening.value;
    return html`
      <el-tray .preview=${this.hasCursor ? this.preview : null}></el-tray>
      <form class="floating row" ?data-listening=${listening} @submit=${onSubmit(() => this.say())}>
        <button type="button" class="quiet new" @click=${() => showDialog({ kind: 'new-agent' })}>
          ${icon(Plus)}${t().newAgent.title}
        </button>
        <div class="middle row grow">
          <input
            class="bare"
            aria-label=${text.label}
            placeholder=${text.placeholder}
            autocomplete="off"
            spellcheck="false"
            .value=${live(draft.value)}
            @input=${(event: Event) => (draft.value = valueOf(event))}
            @keydown=${this.onKey}
            @focus=${() => (this.hasCursor = true)}
            @blur=${() => (this.hasCursor = false)}
          />
          ${listening ? listeningStatus() : nothing}
        </div>
        ${listening ? nothing : chips.length > 0 || draft.value ? chips : shortcutKeys('talk')}
        ${toolButton(History, t().history.title, () => showDialog({ kind: 'history' }))} ${microphoneButton()}
      </form>
    `;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.whileConnected(
      caret.subscribe((asked) => asked && this.input?.focus()),
      draft.subscribe((text) => void this.previewSentence(text)),
      covering.subscribe(() => requestAnimationFrame(() => this.stayInSight())),
    );
  }

  /** Only a popover that opens after a modal dialog is drawn over it. */
  private stayInSight(): void {
    this.popover = null;
    if (!covering.peek()) return;
    this.popover = 'manual';
    this.showPopover();
  }

  private async previewSentence(text: string): Promise<void> {
    if (text !== this.returned) this.returned = null;
    // A sentence that cannot be previewed says why when it is run.
    const answer =
      text.trim() && !this.returned ? await host.request('sentence.preview', { text }).catch(() => null) : null;
    if (text !== draft.peek()) return;
    // What is no command may be the answer to the app's question.
    const mayBeAnswer = answer?.intents.length === 0 && pending.peek() !== null;
    this.preview = !answer || this.returned || mayBeAnswer ? null : answer.intents.length > 0 ? answer.understood : '';
  }

  private async say(): Promise<void> {
    const text = draft.value;
    if (!text.trim()) return;
    draft.value = '';
    const outcome = (await attempt('sentence.say', { text }))?.result.outcome;
    // A sentence that did nothing comes back to be mended, unless the user is already typing the next.
    if (outcome === 'done' || outcome === 'asked' || draft.value) return;
    draft.value = this.returned = text;
    await this.updateComplete;
    this.input?.select();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      if (draft.value) draft.value = '';
      else if (pending.value) run('sentence.choose', { pendingId: pending.value.id, option: null });
      else canvasRequest.value = { action: 'take-keyboard' };
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      const index = earlierSentences.value.indexOf(draft.value);
      if (index < 0 && draft.value) return;
      event.preventDefault();
      draft.value =
        event.key === 'ArrowUp'
          ? (earlierSentences.value[index + 1] ?? draft.value)
          : (earlierSentences.value[index - 1] ?? '');
    }
  }

  static override styles = [
    baseStyles,
    voiceControlStyles,
    css`
      /* The reset is for when it is a popover. */
      :host {
        --left: 16px;
        position: absolute;
        inset: auto 16px 16px max(var(--left), 50% - 340px);
        width: auto;
        max-width: 680px;
        margin: 0;
        padding: 0;
        overflow: visible;
        border: 0;
        background: none;
        color: inherit;
        pointer-events: none;
      }
      :host([besideZoom]) {
        --left: 200px;
      }
      form {
        pointer-events: auto;
        gap: 6px;
        height: 48px;
        padding: 0 8px;
        transition: box-shadow var(--quick);
      }
      form:where(:has(input:focus)) {
        box-shadow:
          0 0 0 1px var(--ink-3),
          var(--shadow-l);
      }
      form[data-listening] {
        box-shadow:
          0 0 0 1.5px var(--accent),
          0 0 0 6px color-mix(in srgb, var(--accent) 18%, transparent),
          var(--shadow-l);
      }
      .new {
        height: 32px;
        border-radius: 8px;
        color: var(--ink);
        --icon: 16px;
      }
      .middle {
        position: relative;
        height: 24px;
        padding-left: 12px;
        border-left: 1px solid var(--line-strong);
        font-size: 14px;
      }
      input.bare {
        text-overflow: ellipsis;
      }
    `,
  ];
}
