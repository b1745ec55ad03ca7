import { html, nothing, type TemplateResult } from 'lit';
import { RefreshCw } from 'lucide';
import { PROVIDER_LABELS } from '../../agents/types.ts';
import type { Settings } from '../../app/protocol/settings.ts';
import { button, settingRow, toggle } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { installHelp } from '../parts/readiness.ts';
import { changeSettings, run } from '../state/attempt.ts';
import { providers } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { group } from './group.ts';

export function providersPage({ agents: { disabledProviders } }: Settings): TemplateResult {
  const text = t().providers;
  const rows = providers.value.map((provider) => {
    const { id, enabled, executable } = provider;
    const others = disabledProviders.filter((other) => other !== id);
    const change = (on: boolean): void =>
      changeSettings({ agents: { disabledProviders: on ? others : [...others, id] } });
    return html`<div>
      ${settingRow({ name: PROVIDER_LABELS[id], hint: executable ?? text.notFound }, toggle(enabled, change))}
      ${enabled && !executable ? installHelp(provider) : nothing}
    </div>`;
  });
  return html`<p class="intro">${text.intro}</p>
    ${group(null, rows)}
    <div>${button([icon(RefreshCw), text.searchAgain], () => run('provider.refresh', {}))}</div>`;
}
