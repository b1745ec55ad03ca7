import { afterEach, expect } from '@jest/globals';
import { simulate, type Simulation } from './simulation.ts';

const open: Simulation[] = [];

afterEach(async () => {
  for (const simulation of open.splice(0)) {
    await simulation.stop();
    expect(simulation.problems).toEqual([]);
  }
});

/** A simulation that ends with the test, and fails it if anything went wrong in the background. */
export async function simulation(options?: Parameters<typeof simulate>[0]) {
  const started = await simulate(options);
  open.push(started);
  return started;
}

export async function expectRefusal(work: () => unknown, reason: Record<string, unknown>) {
  await expect(Promise.resolve().then(work)).rejects.toMatchObject({ reason });
}
