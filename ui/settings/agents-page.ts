import { html, type TemplateResult } from 'lit';
import type { Settings } from '../../app/protocol/settings.ts';
import { dropdown, settingRow, toggle } from '../parts/controls.ts';
import { changeSettings } from '../state/attempt.ts';
import { t } from '../text/translate.ts';
import { group, stepsWith } from './group.ts';

const SLEEP_MINUTES = [5, 10, 15, 30, 45, 60, 120, 180, 240, 360, 480];
const LIVE_LIMITS = [5, 10, 20, 30, 50, 100, 200];

export function agentsPage({ agents }: Settings): TemplateResult {
  const text = t().agentSettings;
  const change = (patch: Partial<Settings['agents']>): void => changeSettings({ agents: patch });
  const sleepAfter = dropdown({
    value: agents.hibernateAfterMinutes,
    options: stepsWith(agents.hibernateAfterMinutes, SLEEP_MINUTES, (minutes) =>
      minutes % 60 === 0 ? text.hours(minutes / 60) : text.minutes(minutes),
    ),
    onChange: (hibernateAfterMinutes) => change({ hibernateAfterMinutes }),
    disabled: !agents.hibernate,
  });
  const limit = dropdown({
    value: agents.maxLiveAgents,
    options: stepsWith(agents.maxLiveAgents, LIVE_LIMITS, String),
    onChange: (maxLiveAgents) => change({ maxLiveAgents }),
  });
  return html`
    ${group(
      null,
      settingRow(
        text.hibernate,
        toggle(agents.hibernate, (hibernate) => change({ hibernate })),
      ),
      settingRow(text.sleepAfter, sleepAfter),
    )}
    ${group(
      null,
      settingRow(
        text.autoResume,
        toggle(agents.autoResume, (autoResume) => change({ autoResume })),
      ),
    )}
    ${group(null, settingRow(text.limit, limit))}
  `;
}
