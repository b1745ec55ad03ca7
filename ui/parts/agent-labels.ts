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

export function stateLook({ id, state, retrying }: Agent): { tone: string; icon: IconNode; label: string } {
  if (state === 'working' && retrying) return { tone: state, icon: RefreshCw, label: t().agent.retrying };
  if (state === 'ready' && unseenIds.value.includes(id))
    return { tone: state, icon: CircleCheck, label: t().agent.finished };
  return { tone: state === 'ready' ? 'idle' : state, icon: STATE_ICONS[state], label: t().states[state] };
}

export function stateBadge(agent: Agent): TemplateResult {
  const look = stateLook(agent);
  return html`<span class="badge" data-tone=${look.tone}>${icon(look.icon)}<span>${look.label}</span></span>`;
}

/** What going to an agent is called, which depends on whether it has to be started. */
export function bringLabel({ state }: Agent): string {
  const { agent, roster, notices } = t();
  const labels: Partial<Record<AgentState, string>> = {
    stored: roster.recall,
    sleeping: agent.wake,
    exited: agent.reopen,
  };
  return labels[state] ?? notices.see;
}

/** "Claude Code · Trabalho" */
export function toolAndAccount({ provider, account }: Agent): string {
  return [PROVIDER_LABELS[provider], account].filter(Boolean).join(' · ');
}
