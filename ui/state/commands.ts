import {
  ArrowDown,
  ArrowUp,
  AudioLines,
  BellRing,
  CircleStop,
  FileDiff,
  FolderOpen,
  History,
  Info,
  KeyRound,
  Languages,
  LayoutGrid,
  Maximize2,
  MicOff,
  Moon,
  MousePointer2,
  Pause,
  PenLine,
  Play,
  Plus,
  Scan,
  Search,
  Settings,
  SunMoon,
  TextCursorInput,
  Users,
  X,
  type IconNode,
} from 'lucide';
import { PROVIDER_LABELS, type Agent, type ProviderId } from '../../agents/types.ts';
import type { ShortcutAction } from '../../app/protocol/shortcuts.ts';
import { fitAll, tidy } from '../canvas/arrangement.ts';
import { bringLabel } from '../parts/agent-labels.ts';
import { LANGUAGE_NAMES, t } from '../text/translate.ts';
import { bring, createAgent, dismiss } from './agent-actions.ts';
import { changeSettings, run } from './attempt.ts';
import { accounts, enabledProviders, hasProcess, project, projects, settings } from './host-state.ts';
import { enterNextPanel, enterNextWaiting, openProject, toggleFocus } from './navigation.ts';
import { canvasRequest, current, goToCommandBar, SETTINGS_PAGES, showDialog, toggleDialog } from './view-state.ts';

/** Something the user can do from a menu or the palette. */
export interface Command {
  label: string;
  icon: IconNode;
  detail?: string;
  shortcut?: ShortcutAction;
  run: () => unknown;
}

type PressAction = Exclude<ShortcutAction, 'talk' | 'dictate'>;

export const PRESS_ACTIONS: Record<PressAction, () => unknown> = {
  newClaude: () => createAgent({ provider: 'claude' }),
  newCodex: () => createAgent({ provider: 'codex' }),
  palette: () => toggleDialog({ kind: 'palette' }),
  roster: () => toggleDialog({ kind: 'roster' }),
  settings: () => toggleDialog({ kind: 'settings' }),
  commandBar: goToCommandBar,
  nextWaiting: enterNextWaiting,
  nextPanel: () => enterNextPanel(1),
  previousPanel: () => enterNextPanel(-1),
  toggleFocus,
  toCanvas: () => {
    showDialog(null);
    canvasRequest.value = { action: 'take-keyboard' };
  },
  fit: fitAll,
  find: () => current.value && (canvasRequest.value = { action: 'find', agentId: current.value.id }),
};

const CREATE_SHORTCUTS: Partial<Record<ProviderId, ShortcutAction>> = { claude: 'newClaude', codex: 'newCodex' };

function pressCommand(shortcut: PressAction, icon: IconNode): Command {
  return { label: t().shortcuts[shortcut], icon, shortcut, run: PRESS_ACTIONS[shortcut] };
}

function isDark(): boolean {
  const theme = settings.value?.theme;
  return theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
}

export function createCommands(): Command[] {
  const direct = enabledProviders.value.map(({ id }) => ({
    label: id === 'claude' ? t().newAgent.title : `${t().newAgent.title} · ${PROVIDER_LABELS[id]}`,
    icon: Plus,
    shortcut: CREATE_SHORTCUTS[id],
    run: () => createAgent({ provider: id }),
  }));
  return [
    ...direct,
    { label: t().palette.createWithOptions, icon: Plus, run: () => showDialog({ kind: 'new-agent' }) },
  ];
}

export function projectCommands(): Command[] {
  const others = projects.value.filter(({ id }) => id !== project.value?.id);
  return [
    ...others
      .toSorted((a, b) => b.needingUser - a.needingUser)
      .map(({ name, folder, needingUser }) => ({
        label: name,
        icon: needingUser > 0 ? BellRing : FolderOpen,
        detail: needingUser > 0 ? t().top.needYou(needingUser) : folder,
        run: () => openProject(folder),
      })),
    { label: t().folder.openAnother, icon: Plus, run: () => showDialog({ kind: 'folder' }) },
  ];
}

/** Labelled in the other language, for whoever cannot read this one. It changes the spoken language too. */
export function switchLanguageCommand(): Command {
  const language = settings.value?.language === 'en' ? 'pt' : 'en';
  return {
    label: LANGUAGE_NAMES[language],
    icon: Languages,
    run: () => changeSettings({ language, voice: { language } }),
  };
}

export function appCommands(): Command[] {
  const { palette, settings: labels } = t();
  const { handsFree, meetingMode } = settings.value?.voice ?? {};
  return [
    pressCommand('roster', Users),
    pressCommand('nextWaiting', BellRing),
    pressCommand('commandBar', TextCursorInput),
    pressCommand('toggleFocus', Maximize2),
    pressCommand('fit', Scan),
    { label: t().canvas.tidy, icon: LayoutGrid, run: tidy },
    pressCommand('nextPanel', ArrowDown),
    pressCommand('previousPanel', ArrowUp),
    pressCommand('toCanvas', MousePointer2),
    { label: t().history.title, icon: History, run: () => showDialog({ kind: 'history' }) },
    {
      label: palette.handsFree(!handsFree),
      icon: AudioLines,
      run: () => changeSettings({ voice: { handsFree: !handsFree } }),
    },
    {
      label: palette.meeting(!meetingMode),
      icon: MicOff,
      run: () => changeSettings({ voice: { meetingMode: !meetingMode } }),
    },
    {
      label: palette.switchTheme,
      icon: SunMoon,
      run: () => changeSettings({ theme: isDark() ? 'light' : 'dark' }),
    },
    switchLanguageCommand(),
    pressCommand('settings', Settings),
    ...SETTINGS_PAGES.map((page) => ({
      label: `${labels.title} → ${labels.pages[page]}`,
      icon: Settings,
      run: () => showDialog({ kind: 'settings', page }),
    })),
  ];
}

/** Each setting that has a name of its own, leading to its page. */
export function settingCommands(): Command[] {
  const { general, agentSettings, voice, settings: labels } = t();
  const texts = [
    ['general', general],
    ['agents', agentSettings],
    ['voice', voice],
  ] as const;
  return texts.flatMap(([page, text]) =>
    Object.values<unknown>(text)
      .filter(isNamed)
      .map(({ name }) => ({
        label: name,
        icon: Settings,
        detail: `${labels.title} → ${labels.pages[page]}`,
        run: () => showDialog({ kind: 'settings', page }),
      })),
  );
}

function isNamed(text: unknown): text is { name: string } {
  return typeof text === 'object' && text !== null && 'name' in text;
}

/** What can be done to one agent on screen. Forgetting is left out: only the roster offers it. */
export function agentCommands(agent: Agent): Command[] {
  const { id: agentId, state } = agent;
  const text = t().agent;
  const own = accounts.value.filter(({ provider }) => provider === agent.provider);
  const otherAccounts = [{ id: null, name: text.defaultAccount }, ...own].filter(({ id }) => id !== agent.accountId);
  const commands: (Command | false)[] = [
    !hasProcess(agent) && { label: bringLabel(agent), icon: Play, run: () => bring(agent) },
    state === 'working' && { label: text.interrupt, icon: CircleStop, run: () => run('agent.interrupt', { agentId }) },
    state === 'fallen' && { label: text.resume, icon: Play, run: () => run('agent.resume', { agentId }) },
    state === 'fallen' && { label: text.leave, icon: Pause, run: () => run('agent.leave', { agentId }) },
    { label: text.details, icon: Info, run: () => showDialog({ kind: 'details', agentId }) },
    !!project.value?.isRepository && {
      label: text.changes,
      icon: FileDiff,
      run: () => showDialog({ kind: 'changes', agentId }),
    },
    hasProcess(agent) && {
      ...pressCommand('find', Search),
      run: () => (canvasRequest.value = { action: 'find', agentId }),
    },
    { label: text.rename, icon: PenLine, run: () => showDialog({ kind: 'rename', agentId }) },
    ...otherAccounts.map(({ id, name }) => ({
      label: text.switchAccount(name),
      icon: KeyRound,
      run: () => run('agent.switchAccount', { agentId, accountId: id }),
    })),
    state === 'ready' && { label: text.sleep, icon: Moon, run: () => run('agent.sleep', { agentId }) },
    { label: text.dismiss, icon: X, run: () => dismiss([agent]) },
  ];
  return commands.filter((command) => command !== false);
}
