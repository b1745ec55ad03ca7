import { conformance } from './conformance/suite.ts';

conformance('opencode', {
  newConversation: '/new',
  approve: (screen) => (screen.includes('Allow once') ? '\r' : ''),
  interrupt: ['\x1b[27u', '\x1b[27u'],
});
