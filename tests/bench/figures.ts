export function percentile(samples: number[], rank: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * rank) / 100) - 1)];
}

export async function elapsedMs(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function report(measure: string, figure: string, target?: string) {
  console.log(`${measure}: ${figure}${target ? ` (target: ${target})` : ''}`);
}

export function reportTimes(measure: string, samplesMs: number[], target?: string) {
  const ranks = [50, 95, 99].map((rank) => `p${rank} ${percentile(samplesMs, rank).toFixed(1)}`);
  report(measure, `${ranks.join(', ')} ms, n=${samplesMs.length}`, target);
}
