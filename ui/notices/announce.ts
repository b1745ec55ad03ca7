import type { Agent } from '../../agents/types.ts';
import type { Notice } from '../../app/protocol/views.ts';
import { isInView } from '../canvas/arrangement.ts';
import { host } from '../connection/host.ts';
import { attempt } from '../state/attempt.ts';
import { otherProject, settings } from '../state/host-state.ts';
import { enter, openProject } from '../state/navigation.ts';
import { current, dialog, keepInCommandBar, unseenIds } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { playChime, type Chime } from './chime.ts';
import { closeToast, showToast, titleWithProject, toasts, type Toast } from './toasts.ts';

/** Which of the user's "avisos e sons" governs each kind of notice. */
function channelOf({ kind }: Notice): Chime {
  return kind === 'finished' || kind === 'waiting' ? kind : 'fallen';
}

export function announceNotices(): void {
  host.on('notice', ({ notice }) => announce(notice));
  host.on('undelivered', ({ text, reason }) => {
    keepInCommandBar(text);
    showToast({ key: 'undelivered', kind: 'problem', title: reason, body: t().bar.textKept });
  });
  host.on('agent', ({ agent }) => toasts.value.filter(({ isSettled }) => isSettled?.(agent)).forEach(closeToast));
}

function settles({ kind, agentId, switchTo }: Notice, agent: Agent): boolean {
  if (agent.id !== agentId) return false;
  if (kind === 'waiting' || kind === 'fallen') return agent.state !== kind;
  if (kind === 'unconfirmed') return agent.queue.every(({ status }) => status !== 'unconfirmed');
  return switchTo?.accountId === agent.accountId;
}

function announce(notice: Notice): void {
  const { id, kind, agentId, title, body } = notice;
  const isWatched = agentId === current.value?.id && isInView(agentId) && document.hasFocus() && !dialog.value;
  if (kind === 'finished' && agentId && !isWatched) unseenIds.value = [...new Set([...unseenIds.value, agentId])];
  // A toast would cover the terminal that is being read, to repeat what it shows.
  if (!isWatched || (kind !== 'finished' && kind !== 'waiting')) {
    const isSettled = (agent: Agent): boolean => settles(notice, agent);
    const key = `${kind} ${agentId ?? title}`;
    showToast({ key, kind, title, body, projectId: notice.projectId, isSettled, action: actionFor(notice) });
  }

  if (!settings.value) return;
  const channels = settings.value.notices[channelOf(notice)];
  if (channels.sound && !settings.value.voice.meetingMode) playChime(channelOf(notice));
  if (!channels.system || document.hasFocus()) return;
  if (Notification.permission === 'default') offerNotifications();
  else if (Notification.permission === 'granted') {
    // The tag merges the copies that several windows would raise.
    new Notification(titleWithProject(notice), { body, tag: id, silent: true }).onclick = () => {
      focus();
      void goTo(notice);
    };
  }
}

let hasOffered = false;

/** Permission is asked for when it would first have been of use, and only once. */
function offerNotifications(): void {
  if (hasOffered) return;
  hasOffered = true;
  showToast({
    key: 'offer',
    kind: 'offer',
    title: t().notices.offer,
    action: { label: t().microphone.allow, run: () => Notification.requestPermission() },
  });
}

function actionFor(notice: Notice): Toast['action'] {
  const { agentId, switchTo } = notice;
  if (!agentId) return undefined;
  if (!switchTo) return { label: t().notices.see, run: () => goTo(notice) };
  return {
    label: t().notices.switchAccount,
    run: async () => {
      await goTo(notice);
      await attempt('agent.switchAccount', { agentId, accountId: switchTo.accountId });
    },
  };
}

async function goTo(notice: Notice): Promise<void> {
  const elsewhere = otherProject(notice.projectId);
  if (elsewhere) await openProject(elsewhere.folder);
  if (notice.agentId) enter(notice.agentId);
}
