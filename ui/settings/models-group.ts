import { html, nothing, type TemplateResult } from 'lit';
import { Download, Trash2, X } from 'lucide';
import type { Settings } from '../../app/protocol/settings.ts';
import type { SpeechModelView } from '../../app/protocol/voice.ts';
import { button, dropdown, nameAndHint, settingRow, textField } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { engineReport, isArriving, modelProgress } from '../parts/readiness.ts';
import { changeSettings, run } from '../state/attempt.ts';
import { voice as status } from '../state/host-state.ts';
import { confirm } from '../state/view-state.ts';
import { fileSize } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { group } from './group.ts';

/** Which speech models are used, and the means to fetch and remove each. */
export function modelsGroup(voice: Settings['voice']): TemplateResult {
  const text = t().voice;
  const models = status.value?.models ?? [];
  const choice = (key: 'model' | 'dictationModel', unset: string): TemplateResult =>
    settingRow(
      text[key],
      dropdown<string | null>({
        value: voice[key],
        options: [[null, unset], ...models.map(({ id, label }) => [id, label] as const)],
        onChange: (id) => changeSettings({ voice: { [key]: id } }),
      }),
    );
  const report = engineReport();
  return group(
    text.models,
    status.value?.problem
      ? html`<div class="setting"><span class="grow warning">${report.text}</span>${report.control}</div>`
      : nothing,
    choice('model', text.recommended),
    choice('dictationModel', text.sameModel),
    models.map(modelRow),
    settingRow(
      text.modelFolder,
      textField(
        voice.modelFolder ?? '',
        (folder) => changeSettings({ voice: { modelFolder: folder || null } }),
        text.noFolder,
      ),
    ),
  );
}

function modelRow(model: SpeechModelView): TemplateResult {
  const text = t().voice;
  const { id: modelId, label, state, inUse } = model;
  const progress = isArriving(model) ? modelProgress(model) : null;
  const size = fileSize(model.downloadBytes);
  const remove = (): void => run('model.remove', { modelId });
  const facts = [size, progress?.text, state === 'installed' && (inUse ? text.inUse : text.installed)];
  const control =
    state === 'absent'
      ? button([icon(Download), t().engine.download], () => run('model.download', { modelId }))
      : progress
        ? [progress.control, toolButton(X, t().cancel, remove)]
        : toolButton(
            Trash2,
            text.remove(label),
            async () => (await confirm(text.confirmRemove(label, size))) && remove(),
          );
  return html`<div class="setting" role="group" aria-label=${label}>
    ${nameAndHint({ name: label, hint: facts.filter(Boolean).join(' · ') })}${control}
  </div>`;
}
