import xterm from '@xterm/headless';
import type { TestWindow } from './test-window.ts';

/** What a panel shows: an emulator that watches an agent and acknowledges its output, as the page's does. */
export async function mirror(window: TestWindow, agentId: string) {
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  window.on('event', (event) => {
    if (!('agentId' in event) || event.agentId !== agentId) return;
    if (event.type === 'screen') {
      terminal.write('\x1bc', () => terminal.resize(event.columns, event.rows));
      terminal.write(event.data);
    } else if (event.type === 'output') {
      const params = { agentId, length: event.data.length };
      terminal.write(event.data, () => window.socket.send(JSON.stringify({ method: 'terminal.ack', params })));
    }
  });
  await window.call('terminal.watch', { agentId });
  return () => {
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, row) =>
      active.getLine(active.baseY + row)!.translateToString(true),
    );
  };
}
