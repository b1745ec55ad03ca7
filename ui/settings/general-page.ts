import { html, type TemplateResult } from 'lit';
import type { Settings } from '../../app/protocol/settings.ts';
import { dropdown, nameAndHint, segments, settingRow, toggle } from '../parts/controls.ts';
import { changeSettings, run } from '../state/attempt.ts';
import { project } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { group, LANGUAGE_OPTIONS } from './group.ts';

const THEMES = ['system', 'light', 'dark'] as const;

export function generalPage(settings: Settings): TemplateResult {
  const text = t().general;
  const { name = '', isolate = false, isRepository = false } = project.value ?? {};
  const themes = segments(text.theme, {
    value: settings.theme,
    options: THEMES.map((theme) => [theme, text.themes[theme]] as const),
    onChange: (theme) => changeSettings({ theme }),
  });
  return html`
    ${group(
      text.look,
      settingRow(
        text.language,
        dropdown({
          value: settings.language,
          options: LANGUAGE_OPTIONS,
          onChange: (language) => changeSettings({ language }),
        }),
      ),
      html`<div class="setting">${nameAndHint({ name: text.theme })}${themes}</div>`,
    )}
    ${group(
      text.project(name),
      settingRow(
        { name: text.isolate, hint: isRepository ? text.isolateHint : t().newAgent.notRepository },
        toggle(isolate, (on) => run('project.update', { isolate: on }), { disabled: !isRepository && !isolate }),
      ),
    )}
  `;
}
