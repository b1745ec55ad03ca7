import { batch, computed, signal } from '@lit-labs/preact-signals';
import type { Account, Agent, ProviderStatus } from '../../agents/types.ts';
import type { Layout } from '../../app/protocol/commands.ts';
import type { Settings } from '../../app/protocol/settings.ts';
import type { Exchange, GlobalKeyState, Pending, ProjectView } from '../../app/protocol/views.ts';
import type { Hearing, VoiceStatus } from '../../app/protocol/voice.ts';
import { host } from '../connection/host.ts';

// What the host says is so, folded from its events. Only `layout` is also written by the page.

const HISTORY_LENGTH = 100;

export const settings = signal<Settings | null>(null);
export const providers = signal<(ProviderStatus & { installing: boolean })[]>([]);
export const accounts = signal<Account[]>([]);
export const projects = signal<ProjectView[]>([]);
export const projectId = signal<string | null>(null);
export const agents = signal<ReadonlyMap<string, Agent>>(new Map());
export const layout = signal<Layout>({ camera: null, boxes: {} });
/** Oldest first. */
export const exchanges = signal<Exchange[]>([]);
export const pending = signal<Pending | null>(null);
export const voice = signal<VoiceStatus | null>(null);
export const globalKey = signal<GlobalKeyState>('off');
export const hearing = signal<Hearing | null>(null);

export const project = computed(() => projects.value.find(({ id }) => id === projectId.value) ?? null);
export const enabledProviders = computed(() => providers.value.filter(({ enabled }) => enabled));
export const onScreen = computed(() =>
  [...agents.value.values()].filter(({ state }) => state !== 'stored').sort((a, b) => a.createdAt - b.createdAt),
);
/** The last dismissed comes first. */
export const stored = computed(() =>
  [...agents.value.values()].filter(({ state }) => state === 'stored').sort((a, b) => b.since - a.since),
);
/** Whoever has waited longest comes first. */
export const needingUser = computed(() => onScreen.value.filter(needsUser).sort((a, b) => a.since - b.since));

/** The project with this id, unless it is the one shown. */
export function otherProject(otherId?: string | null): ProjectView | undefined {
  return projects.value.find(({ id }) => id === otherId && id !== projectId.value);
}

export function needsUser({ state }: Agent): boolean {
  return state === 'waiting' || state === 'fallen';
}

export function hasProcess({ state }: Agent): boolean {
  return state !== 'sleeping' && state !== 'stored' && state !== 'exited';
}

host.on('settings', (event) => (settings.value = event.settings));
host.on('providers', (event) => (providers.value = event.providers));
host.on('accounts', (event) => (accounts.value = event.accounts));
host.on('projects', (event) => (projects.value = event.projects));
host.on('layout', (event) => (layout.value = event.layout));
host.on('pending', (event) => (pending.value = event.pending));
host.on('voice', (event) => (voice.value = event.status));
host.on('global-key', (event) => (globalKey.value = event.state));
host.on('hearing', (event) => (hearing.value = event.hearing));
host.on('agent', ({ agent }) => (agents.value = new Map(agents.value).set(agent.id, agent)));
host.on('forgotten', ({ agentIds }) => {
  const remaining = new Map(agents.value);
  for (const id of agentIds) remaining.delete(id);
  agents.value = remaining;
});
host.on('exchange', ({ exchange }) => {
  exchanges.value = [...exchanges.value.filter(({ id }) => id !== exchange.id), exchange].slice(-HISTORY_LENGTH);
});
host.on('canvas', (event) =>
  batch(() => {
    projectId.value = event.projectId;
    agents.value = new Map(event.agents.map((agent) => [agent.id, agent]));
    layout.value = event.layout;
    exchanges.value = event.history.toSorted((a, b) => a.at - b.at);
    pending.value = event.pending;
  }),
);
