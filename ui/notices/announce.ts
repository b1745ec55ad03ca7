import type { Notice } from '../../app/protocol/views.ts';
import { host } from '../connection/host.ts';
import { attempt } from '../state/attempt.ts';
import { projectId, projects, settings } from '../state/host-state.ts';
import { enter, openProject } from '../state/navigation.ts';
import { current, keepInCommandBar, unseenIds } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { playChime, type Chime } from './chime.ts';
import { closeToast, showToast, toasts, type Toast } from './toasts.ts';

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
  host.on('agent', ({ agent }) => {
    const isStale = ({ agentId, kind }: Toast): boolean =>
      agentId === agent.id && (kind === 'waiting' || kind === 'fallen') && kind !== agent.state;
    toasts.value.filter(isStale).forEach(closeToast);
  });
}

function announce(notice: Notice): void {
  const { id, kind, agentId, title, body } = notice;
  const isWatched = document.hasFocus() && agentId === current.value?.id;
  if (kind === 'finished' && agentId && !isWatched) unseenIds.value = [...new Set([...unseenIds.value, agentId])];
  showToast({ key: `${kind} ${agentId ?? title}`, kind, title, body, agentId, action: actionFor(notice) });

  if (!settings.value) return;
  const channels = settings.value.notices[channelOf(notice)];
  if (channels.sound && !settings.value.voice.meetingMode) playChime(channelOf(notice));
  if (!channels.system || document.hasFocus()) return;
  if (Notification.permission === 'default') offerNotifications();
  else if (Notification.permission === 'granted') {
    // The tag merges the copies that several windows would raise.
    new Notification(title, { body, tag: id, silent: true }).onclick = () => {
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
  const elsewhere = projects.value.find(({ id }) => id === notice.projectId && id !== projectId.value);
  if (elsewhere) await openProject(elsewhere.folder);
  if (notice.agentId) enter(notice.agentId);
}
