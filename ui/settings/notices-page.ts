import { signal } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import type { Settings } from '../../app/protocol/settings.ts';
import { CHIMES, playChime, type Chime } from '../notices/chime.ts';
import { button, nameAndHint, toggle } from '../parts/controls.ts';
import { toolButton } from '../parts/icon.ts';
import { changeSettings } from '../state/attempt.ts';
import { t } from '../text/translate.ts';
import { group } from './group.ts';

const CHANNELS = ['sound', 'system', 'spoken'] as const;
const permission = signal(Notification.permission);

export function noticesPage({ notices }: Settings): TemplateResult {
  const text = t().notices;
  const cell = (kind: Chime, channel: (typeof CHANNELS)[number]): TemplateResult => {
    const change = (on: boolean): void => changeSettings({ notices: { [kind]: { [channel]: on } } });
    const label = `${text.kinds[kind]}: ${text.channels[channel]}`;
    return html`<td>${toggle(notices[kind][channel], change, { label })}</td>`;
  };
  const row = (kind: Chime): TemplateResult =>
    html`<tr>
      <th scope="row">
        <span class="row"
          >${text.kinds[kind]}${toolButton(Play, text.play(text.kinds[kind]), () => playChime(kind))}</span
        >
      </th>
      ${CHANNELS.map((channel) => cell(kind, channel))}
    </tr>`;
  const ask = async (): Promise<unknown> => (permission.value = await Notification.requestPermission());
  return html`<p class="intro">${text.intro}</p>
    <table class="group">
      <thead>
        <tr>
          <th class="caption">${text.when}</th>
          ${CHANNELS.map((channel) => html`<th class="caption">${text.channels[channel]}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${CHIMES.map(row)}
      </tbody>
    </table>
    ${group(
      null,
      html`<div class="setting">
        ${nameAndHint({ name: text.system, hint: text.permissions[permission.value] })}
        ${permission.value === 'default' ? button(t().microphone.allow, ask) : nothing}
      </div>`,
    )}`;
}
