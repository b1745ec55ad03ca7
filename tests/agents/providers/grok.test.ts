import { conformance } from './conformance/suite.ts';

conformance('grok', {
  newConversation: '/new',
  approve: (screen) => /(\d) \(.\) Yes, proceed/.exec(screen)?.[1] ?? '',
  interrupt: ['\x03'],
});
