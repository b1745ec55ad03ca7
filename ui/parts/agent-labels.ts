import { html, type TemplateResult } from 'lit';
import {
  Archive,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDotDashed,
  Hand,
  Moon,
  PowerOff,
  RefreshCw,
  TriangleAlert,
  type IconNode,
} from 'lucide';
import { PROVIDER_LABELS, type Agent, type AgentState } from '../../agents/types.ts';
import { unseenIds } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { icon } from './icon.ts';

/** Each state has a shape and a word of its own, so that none is told by colour alone. */
export const STATE_ICONS: Record<AgentState, IconNode> = {
  starting: CircleDashed,
  ready: Circle,
  working: CircleDotDashed,
  waiting: Hand,
  fallen: TriangleAlert,
  exited: PowerOff,
  sleeping: Moon,
  stored: Archive,
};

export function stateBadge(agent: Agent): TemplateResult {
  const badge = (tone: string, node: IconNode, label: string): TemplateResult =>
    html`<span class="badge" data-tone=${tone}>${icon(node)}<span>${label}</span></span>`;
  if (agent.state === 'working' && agent.retrying) return badge('working', RefreshCw, t().agent.retrying);
  if (agent.state !== 'ready') return badge(agent.state, STATE_ICONS[agent.state], t().states[agent.state]);
  if (unseenIds.value.includes(agent.id)) return badge('ready', CircleCheck, t().agent.finished);
  return badge('idle', STATE_ICONS.ready, t().states.ready);
}

/** "Claude Code · Trabalho" */
export function toolAndAccount({ provider, account }: Agent): string {
  return [PROVIDER_LABELS[provider], account].filter(Boolean).join(' · ');
}
