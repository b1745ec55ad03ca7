import { conformance } from './conformance/suite.ts';

conformance('codex', {
  newConversation: '/new',
  approve: (screen) => (screen.includes('1. Yes, proceed') ? 'y' : ''),
  interrupt: ['\x1b'],
});
