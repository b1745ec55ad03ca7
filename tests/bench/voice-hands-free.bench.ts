import { commandLine, processesWith, usageOf } from '../support/processes.ts';
import { silence } from '../support/speech/wav.ts';
import { report } from './figures.ts';
import { inQuietRoom, listeningHost, timeHandsFree } from './listening/latency.ts';

const QUIET_SECONDS = process.env.ELENCO_BENCH_FULL ? 120 : 30;

const { host, talker } = await listeningHost();
try {
  await talker.window.call('settings.update', { voice: { handsFree: true } });
  await talker.handsFree('waiting');
  await timeHandsFree(talker);

  const speechPid = processesWith(`ELENCO_HOME=${host.home}\0`).find((pid) =>
    commandLine(pid).includes('speech/main'),
  )!;
  const cpu = () => [host.process.pid!, speechPid].map((pid) => usageOf(pid).cpuSeconds);
  const before = cpu();
  await talker.playInRealTime(inQuietRoom(silence(QUIET_SECONDS)));
  const [ofHost, ofSpeech] = cpu().map((seconds, index) => ((seconds - before[index]) / QUIET_SECONDS) * 100);
  report(
    "listening in a quiet room, without the browser's capture",
    `${(ofHost + ofSpeech).toFixed(1)}% of a core (host ${ofHost.toFixed(1)}, speech process ${ofSpeech.toFixed(1)})`,
    '2%',
  );
  report('  memory of the speech process', `${usageOf(speechPid).megabytes.toFixed(0)} MB`);
} finally {
  await host.dispose();
}
