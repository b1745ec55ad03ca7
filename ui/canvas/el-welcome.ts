import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, CircleDashed, Users } from 'lucide';
import { PROVIDER_LABELS } from '../../agents/types.ts';
import { voiceController, voiceState } from '../bar/talking.ts';
import { voiceLack } from '../bar/voice-lack.ts';
import { shortcutKeys } from '../keyboard/bindings.ts';
import { BaseElement } from '../parts/base-element.ts';
import { button, nameAndHint } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { phrases } from '../parts/phrases.ts';
import { engineReport, installHelp } from '../parts/readiness.ts';
import { changeSettings } from '../state/attempt.ts';
import { switchLanguageCommand } from '../state/commands.ts';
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
    const found = enabledProviders.value.filter(({ executable }) => executable).map(({ id }) => PROVIDER_LABELS[id]);

    return html`<div class="sheet">
      <img src="/icon.svg" alt="" width="44" height="44" />
      <h2>${firstRun ? text.firstTitle : text.emptyTitle}</h2>
      ${
        firstRun || found.length === 0
          ? html`<ul class="group">
              ${this.renderFolder()} ${this.renderClis(found)} ${this.renderMicrophone()} ${this.renderEngine()}
            </ul>`
          : nothing
      }
      <p class="invitation">
        ${voiceLack() ? text.typeInstead : html`${text.hold} ${shortcutKeys('talk')} ${text.andSay}`}
      </p>
      ${phrases(firstSentences(settings.value?.voice.language ?? 'pt'))}
      <div class="more row">
        <span class="row muted">${shortcutKeys('newClaude')}${t().newAgent.title}</span>
        ${this.renderStored()}${firstRun ? this.renderFirstChoices() : nothing}
      </div>
    </div>`;
  }

  private renderStored(): unknown {
    const { length } = stored.value;
    if (length === 0) return nothing;
    return button([icon(Users), t().welcome.stored(length)], () => showDialog({ kind: 'roster' }), 'quiet');
  }

  private renderFirstChoices(): TemplateResult[] {
    const language = switchLanguageCommand();
    return [
      button(t().welcome.skip, () => changeSettings({ welcomed: true }), 'quiet'),
      button([icon(language.icon), language.label], language.run, 'button language'),
    ];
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
    const change = button(t().welcome.change, () => showDialog({ kind: 'folder' }));
    return this.renderCheck(true, t().folder.title, project.value?.folder ?? '', change);
  }

  private renderClis(found: string[]): TemplateResult {
    const text = t().welcome;
    const [first] = enabledProviders.value;
    const manage = button(t().settings.pages.providers, () => showDialog({ kind: 'settings', page: 'providers' }));
    const help = found.length === 0 && first ? html`<div class="help">${installHelp(first)}</div>` : nothing;
    return this.renderCheck(found.length > 0, text.clis, found.join(', ') || text.noCli, manage, help);
  }

  private renderMicrophone(): TemplateResult {
    const text = t().microphone;
    const { allowed, problem } = voiceState.value;
    const works = allowed && !problem;
    const allow = button(problem ? t().retry : text.allow, () => voiceController.retry());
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
        padding: 24px;
        overflow: auto;
        animation: rise var(--calm);
      }
      .sheet {
        display: grid;
        justify-items: center;
        gap: 16px;
        width: min(540px, 100%);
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
      .language {
        position: absolute;
        top: 16px;
        right: 20px;
      }
      @media (max-height: 760px) {
        img {
          display: none;
        }
        .sheet {
          gap: 10px;
        }
      }
      .more {
        gap: 20px;
        margin-top: 8px;
      }
    `,
  ];
}
