import { html, nothing, type TemplateResult } from 'lit';
import { Download } from 'lucide';
import { PROVIDER_LABELS, type ProviderStatus } from '../../agents/types.ts';
import type { SpeechModelView } from '../../app/protocol/voice.ts';
import { run } from '../state/attempt.ts';
import { voice } from '../state/host-state.ts';
import { fileSize } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { button } from './controls.ts';
import { icon } from './icon.ts';

// What is missing and what to do about it, worded the same wherever it shows.

export function isArriving({ state }: SpeechModelView): boolean {
  return state === 'downloading' || state === 'preparing';
}

export function modelProgress(model: SpeechModelView): { text: string; control: TemplateResult } {
  const text = (model.state === 'preparing' ? t().engine.preparing : t().engine.downloading)(model.label);
  return {
    text: `${text} · ${Math.floor(model.progress * 100)}%`,
    control: html`<progress aria-label=${text} value=${model.progress}></progress>`,
  };
}

export function engineReport(): { text: string; control: unknown } {
  const { engine = 'loading', problem = null, models = [] } = voice.value ?? {};
  const arriving = models.find(isArriving);
  if (engine === 'installing' && arriving) return modelProgress(arriving);
  const retry = (): void => run('voice.retry', {});
  if (engine === 'missing') {
    const wanted = models.find(({ inUse, state }) => inUse && state === 'absent');
    const size = wanted ? ` (${fileSize(wanted.downloadBytes)})` : '';
    return { text: t().engine.states.missing, control: button(t().engine.download + size, retry) };
  }
  const needsRetry = engine === 'failed' || problem !== null;
  return { text: problem ?? t().engine.states[engine], control: needsRetry ? button(t().retry, retry) : nothing };
}

export function installHelp({
  id,
  searched,
  npmPackage,
  installing,
}: ProviderStatus & { installing: boolean }): TemplateResult {
  const text = t().providers;
  return html`<div class="field small">
    <p class="searched muted">${text.searched} ${searched.join(', ')}</p>
    <div class="row">
      <code class="command grow cut">npm install -g ${npmPackage}</code>
      <button
        class="button"
        ?disabled=${installing}
        aria-label=${installing ? text.installing : `${text.install} ${PROVIDER_LABELS[id]}`}
        @click=${() => run('provider.install', { provider: id })}
      >
        ${icon(Download)}${installing ? text.installing : text.install}
      </button>
    </div>
  </div>`;
}
