import { afterEach, expect, test } from '@jest/globals';
import type { Stage } from './stage.ts';

export function fallScenarios(stage: Stage) {
  afterEach(() => stage.cast.configure({ autoResume: false }));

  test('a cut stream is a fall, never ready, and the agent resumes by itself', async () => {
    stage.cast.configure({ autoResume: true });
    stage.api.script('half done', { reply: 'Retomei.' });
    const task = await stage.start({ cut: true });
    await stage.finishes('Retomei.');
    expect(stage.cast.notices).toMatchObject([
      { kind: 'fallen', fall: { cause: 'server', count: 1, next: { step: 'resume' } } },
      { kind: 'finished' },
    ]);
    expect(stage.api.requests.at(-1)?.text).toContain(task);
    expect(stage.agent.lastTask).toBe(task);
  });

  test('a rejected key is not retried, and a new task still gets through', async () => {
    stage.cast.configure({ autoResume: true });
    await stage.start({ status: 401 });
    const { fall } = await stage.becomes('fallen');
    expect(fall).toMatchObject({ cause: 'credentials', next: { step: 'user' } });
    expect(fall?.message).toContain('401');
    await stage.converse();
    expect(stage.notices('fallen')).toHaveLength(1);
  });
}
