import { conformance } from './conformance/suite.ts';

conformance('claude', {
  newConversation: '/clear',
  approve: (screen) => (screen.includes('1. Yes') ? '1' : ''),
  interrupt: ['\x1b'],
});
