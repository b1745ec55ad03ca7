import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, CircleDashed, Users } from 'lucide';
import { PROVIDER_LABELS } from '../../agents/types.ts';
import { microphoneAllowed, voiceController, voiceState } from '../bar/talking.ts';
import { shortcutKeys } from '../keyboard/bindings.ts';
import { BaseElement } from '../parts/base-element.ts';
import { nameAndHint } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { engineReport, installHelp, phrases } from '../parts/readiness.ts';
import { changeSettings } from '../state/attempt.ts';
import { enabledProviders, project, settings, stored, voice } from '../state/host-state.ts';
import { showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { formStyles } from '../styles/forms.ts';
import { firstSentences } from '../text/first-sentences.ts';
import { t } from '../text/translate.ts';

/** The empty canvas. On a first run, and whenever no CLI is found, it also checks what Elenco needs. */
@customElement('el-welcome')
export class ElWelcome extends BaseElement {
  override render(): TemplateResult {
    const text = t().welcome;
    const firstRun = settings.value?.welcomed === false;
    const found = enabledProviders.value.filter(({ executable }) => executable);

    return html`<div class="sheet">
      <img src="/icon.svg" alt="" width="44" height="44" />
      <h2>${firstRun ? text.firstTitle : text.emptyTitle}</h2>
      ${
        firstRun || found.length === 0
          ? html`<ul class="group">
              ${this.renderFolder()}${this.renderClis(found.map(({ id }) => PROVIDER_LABELS[id]))}${this.renderMicrophone()}${this.renderEngine()}
            </ul>`
          : nothing
      }
      <p class="invitation">${text.hold} ${shortcutKeys('talk')} ${text.andSay}</p>
      ${phrases(firstSentences(settings.value?.voice.language ?? 'pt'))}
      <div class="more row">
        <span class="row muted">${shortcutKeys('newClaude')}${t().newAgent.title}</span>
        ${stored.value.length > 0 ? html`<button class="quiet" @click=${() => showDialog({ kind: 'roster' })}>${icon(Users)}${text.stored(stored.value.length)}</button>` : nothing}
        ${firstRun ? html`<button class="quiet" @click=${() => changeSettings({ welcomed: true })}>${text.skip}</button>` : nothing}
      </div>
    </div>`;
  }

  private renderCheck(
    done: boolean,
    name: string,
    hint: string,
    control: unknown,
    below: unknown = nothing,
  ): TemplateResult {
    return html`<li>
      <div class="setting">
        <span
          class="row toned"
          data-tone=${done ? 'ready' : 'idle'}
          role="img"
          aria-label=${done ? t().welcome.done : t().welcome.toDo}
          >${icon(done ? CircleCheck : CircleDashed)}</span
        >
        ${nameAndHint({ name, hint })}${control}
      </div>
      ${below}
    </li>`;
  }

  private renderFolder(): TemplateResult {
    const change = html`<button class="button" @click=${() => showDialog({ kind: 'folder' })}>
      ${t().welcome.change}
    </button>`;
    return this.renderCheck(true, t().folder.title, project.value?.folder ?? '', change);
  }

  private renderClis(found: string[]): TemplateResult {
    const text = t().welcome;
    const [first] = enabledProviders.value;
    const manage = html`<button class="button" @click=${() => showDialog({ kind: 'settings', page: 'providers' })}>
      ${t().settings.pages.providers}
    </button>`;
    const help = found.length === 0 && first ? html`<div class="help">${installHelp(first)}</div>` : nothing;
    return this.renderCheck(found.length > 0, text.clis, found.join(', ') || text.noCli, manage, help);
  }

  private renderMicrophone(): TemplateResult {
    const text = t().microphone;
    const { problem } = voiceState.value;
    const works = microphoneAllowed.value && !problem;
    const allow = html`<button class="button" @click=${() => voiceController.retry()}>
      ${problem ? t().retry : text.allow}
    </button>`;
    return this.renderCheck(
      works,
      text.title,
      problem ? text.problems[problem] : text.privacy,
      works ? nothing : allow,
    );
  }

  private renderEngine(): TemplateResult {
    const { text, control } = engineReport();
    return this.renderCheck(voice.value?.engine === 'ready', t().engine.title, text, control);
  }

  static override styles = [
    baseStyles,
    formStyles,
    css`
      :host {
        display: grid;
        place-items: safe center;
        padding: 24px 24px 96px;
        overflow: auto;
      }
      .sheet {
        display: grid;
        justify-items: center;
        gap: 16px;
        width: min(540px, 100%);
        animation: rise var(--calm);
      }
      img {
        border-radius: 11px;
        box-shadow:
          0 0 0 1px var(--line),
          var(--shadow-s);
      }
      h2 {
        font-size: var(--text-xl);
        letter-spacing: -0.02em;
      }
      .group {
        width: 100%;
        min-width: 0;
        margin: 4px 0 8px;
        background: var(--surface);
        box-shadow: var(--shadow-s);
      }
      .setting {
        gap: 12px;
        --icon: 18px;
      }
      .help {
        margin: 10px 0 0 30px;
      }
      .invitation {
        color: var(--ink-2);
        font-size: var(--text-l);
        .keys {
          margin: 0 4px 2px;
        }
      }
      .phrases {
        justify-content: center;
      }
      .phrase {
        background: var(--surface);
        box-shadow: 0 0 0 1px var(--line);
      }
      .more {
        gap: 20px;
        margin-top: 8px;
      }
    `,
  ];
}
