import { computed } from '@lit-labs/preact-signals';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AudioLines, History, Mic, MicOff, Plus, Volume2 } from 'lucide';
import { host } from '../connection/host.ts';
import { shortcutKeys, shortcutText } from '../keyboard/bindings.ts';
import { BaseElement } from '../parts/base-element.ts';
import { onSubmit, valueOf } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { attempt, changeSettings, run } from '../state/attempt.ts';
import { exchanges, pending, settings } from '../state/host-state.ts';
import { canvasRequest, caret, current, draft, showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import './el-level.ts';
import './el-tray.ts';
import { explainsLack, heldSince, talkKeyDown, talkKeyUp, voiceController, voiceState } from './talking.ts';
import { voiceLack } from './voice-lack.ts';

const earlierSentences = computed(() =>
  [...new Set(exchanges.value.map(({ heard }) => heard).reverse())].filter(Boolean),
);

@customElement('el-command-bar')
export class ElCommandBar extends BaseElement {
  @state() private preview: string | null = null;
  @state() private hasCursor = false;
  @query('input') private input?: HTMLInputElement;

  override render(): TemplateResult {
    const text = t().bar;
    const { talking, handsFree } = voiceState.value;
    const isListening = talking !== null || handsFree === 'awake';
    return html`
      <el-tray .preview=${this.hasCursor ? this.preview : null}></el-tray>
      <form class="floating row" ?data-listening=${isListening} @submit=${onSubmit(() => this.say())}>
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
          ${isListening ? this.renderListening() : nothing}
        </div>
        ${isListening ? nothing : this.renderChips()}
        ${toolButton(History, t().history.title, () => showDialog({ kind: 'history' }))} ${this.renderMicrophone()}
      </form>
    `;
  }

  private renderListening(): TemplateResult {
    const text = t().bar;
    const { talking, listening } = voiceState.value;
    const activity = talking === 'dictation' ? text.dictating(current.value?.name) : text.listening;
    const ending = heldSince.value !== null ? text.releaseToSend : text.tapToSend;
    return html`<div class="listening row" role="status">
      ${listening ? html`<el-level></el-level>` : nothing}
      <strong class="cut">${listening ? activity : text.openingMicrophone}</strong>
      <span class="grow cut small muted">${talking ? ending : ''}</span>
      <span class="row small muted"><kbd>Esc</kbd>${text.cancels}</span>
    </div>`;
  }

  private renderChips(): unknown {
    const lack = voiceLack();
    const mode = this.renderMode();
    if (!lack || settings.value?.voice.meetingMode) return mode ?? (draft.value ? nothing : shortcutKeys('talk'));
    return html`${mode}<button
        type="button"
        class="mode"
        aria-expanded=${explainsLack.value}
        title=${lack.text}
        @click=${() => (explainsLack.value = !explainsLack.value)}
      >
        ${icon(lack.icon)}${lack.brief}
      </button>`;
  }

  /** Hands-free and meeting mode are always in sight, and one click turns each off. */
  private renderMode(): TemplateResult | null {
    const voice = settings.value?.voice;
    const { palette, bar } = t();
    if (voice?.meetingMode) {
      return html`<button
        type="button"
        class="mode"
        title=${palette.meeting(false)}
        @click=${() => changeSettings({ voice: { meetingMode: false } })}
      >
        ${icon(MicOff)}${bar.meeting}
      </button>`;
    }
    if (voice?.handsFree) {
      return html`<button
        type="button"
        class="mode on-air"
        title=${palette.handsFree(false)}
        @click=${() => changeSettings({ voice: { handsFree: false } })}
      >
        ${icon(AudioLines)}<span class="cut">${bar.handsFree(voice.wakePhrase)}</span>
      </button>`;
    }
    return null;
  }

  private renderMicrophone(): TemplateResult {
    const { talking, speaking, problem } = voiceState.value;
    const muted = problem !== null || settings.value?.voice.meetingMode;
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      talkKeyDown('command', event.timeStamp);
    };
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    const activate = (event: MouseEvent): unknown => event.detail === 0 && voiceController.toggle('command');
    return html`<button
      type="button"
      class="microphone"
      aria-label=${t().shortcuts.talk}
      title="${t().shortcuts.talk} (${shortcutText('talk')})"
      aria-pressed=${talking !== null}
      @pointerdown=${press}
      @lostpointercapture=${(event: Event) => talkKeyUp(event.timeStamp)}
      @click=${activate}
    >
      ${icon(muted ? MicOff : speaking ? Volume2 : Mic)}
    </button>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.whileConnected(
      caret.subscribe((asked) => asked && this.input?.focus()),
      draft.subscribe((text) => void this.previewSentence(text)),
    );
  }

  private async previewSentence(text: string): Promise<void> {
    // A sentence that cannot be previewed says why when it is run.
    const answer = text.trim() ? await host.request('sentence.preview', { text }).catch(() => null) : null;
    if (text === draft.peek())
      this.preview = answer && (answer.intents.length > 0 ? answer.understood : pending.peek() ? null : '');
  }

  private async say(): Promise<void> {
    const text = draft.value;
    if (!text.trim()) return;
    draft.value = '';
    const outcome = (await attempt('sentence.say', { text }))?.result.outcome;
    // A sentence that did nothing comes back to be mended, unless the user is already typing the next.
    if (outcome === 'done' || outcome === 'asked' || draft.value) return;
    draft.value = text;
    await this.previewSentence(text);
    this.preview = null;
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
    css`
      :host {
        pointer-events: none;
      }
      form {
        pointer-events: auto;
        gap: 6px;
        height: 48px;
        padding: 0 8px;
        transition: box-shadow var(--quick);
      }
      form:has(input:focus) {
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
      .listening {
        position: absolute;
        inset: 0 4px 0 12px;
        gap: 10px;
        background: var(--raised);
        strong {
          color: var(--accent);
          font-weight: 500;
        }
        > .row {
          flex: none;
          gap: 5px;
        }
      }
      .mode {
        max-width: 220px;
        height: 26px;
        padding: 0 10px;
        border-radius: 13px;
        background: var(--hover);
        color: var(--ink-2);
        font-size: var(--text-s);
        font-weight: 500;
        --icon: 14px;
      }
      .on-air {
        background: color-mix(in srgb, var(--accent) 13%, transparent);
        color: var(--accent);
      }
      .microphone {
        justify-content: center;
        width: 34px;
        height: 34px;
        border-radius: 50%;
        background: var(--ink);
        color: var(--on-ink);
        touch-action: none;
        --icon: 17px;
      }
      [data-listening] .microphone {
        background: var(--accent);
      }
    `,
  ];
}
