import { existsSync, readdirSync } from 'node:fs';
import spawn, { type SubprocessError } from 'nano-spawn';
import { PROVIDER_LABELS, type Account, type ProviderStatus } from '../../agents/types.ts';
import { DEFAULT_MODEL_ID, findModel } from '../../models/catalogue.ts';
import { isInstalled, modelsFolder } from '../../models/store.ts';
import { paths } from '../host/paths.ts';
import { borrowHost } from '../host/reach.ts';
import type { GlobalKeyState } from '../protocol/views.ts';
import { electronInstaller, installedElectron } from './electron.ts';
import { print } from './print.ts';
import { hasDisplay, installedChromium } from './window.ts';

/** A `note` is something Elenco works without. Any `fail` makes the exit status 1. */
interface Finding {
  level: 'ok' | 'note' | 'fail';
  subject: string;
  detail: string;
  fix?: string;
}

const VERSION_LIMIT_MS = 15_000;

const firstLine = (text: string): string => text.trim().split('\n')[0] ?? '';

async function checkCli({ id, enabled, executable, npmPackage }: ProviderStatus): Promise<Finding> {
  const subject = PROVIDER_LABELS[id];
  const fix = `npm install -g ${npmPackage} (or Settings > Providers > Install)`;
  if (!enabled) return { level: 'note', subject, detail: 'turned off', fix: 'turn it on in Settings > Providers' };
  if (!executable) return { level: 'note', subject, detail: 'not found', fix };
  try {
    const { stdout } = await spawn(executable, ['--version'], { stdin: 'ignore', timeout: VERSION_LIMIT_MS });
    return { level: 'ok', subject, detail: `${firstLine(stdout)} at ${executable}` };
  } catch (error) {
    const { stderr, message } = error as SubprocessError;
    return { level: 'fail', subject, detail: `${executable} does not run: ${firstLine(stderr || message)}`, fix };
  }
}

async function checkClis(providers: ProviderStatus[]): Promise<Finding[]> {
  const findings = await Promise.all(providers.map(checkCli));
  if (findings.some(({ level }) => level === 'ok')) return findings;
  const detail = `none is usable; looked in ${providers[0]?.searched.join(', ')}`;
  return [...findings, { level: 'fail', subject: 'Agent CLIs', detail, fix: 'install or turn on one of those above' }];
}

function checkAccount({ name, provider, folder }: Account): Finding {
  const subject = `Account ${name} (${PROVIDER_LABELS[provider]})`;
  if (!existsSync(folder)) {
    const fix = 'bring the folder back, or remove the account in Settings > Accounts';
    return { level: 'fail', subject, detail: `${folder} is gone`, fix };
  }
  if (readdirSync(folder).length > 0) return { level: 'ok', subject, detail: folder };
  return { level: 'note', subject, detail: `${folder} is empty`, fix: 'start an agent in it and sign in at its panel' };
}

function checkModel(id: string): Finding {
  const { label, downloadBytes } = findModel(id);
  const subject = 'Speech model';
  if (isInstalled(id, modelsFolder())) return { level: 'ok', subject, detail: `${label} in ${modelsFolder()}` };
  const fix = `run \`elenco\`, which downloads it (${Math.round(downloadBytes / 1e6)} MB); typing works meanwhile`;
  return { level: 'fail', subject, detail: `${label} is not in ${modelsFolder()}`, fix };
}

async function checkSpeechRuntime(): Promise<Finding> {
  const subject = 'Speech runtime';
  try {
    const { env } = await import('onnxruntime-node');
    return { level: 'ok', subject, detail: `onnxruntime ${env.versions.common}` };
  } catch (error) {
    const detail = `onnxruntime does not load on ${process.platform}-${process.arch}: ${firstLine(String(error))}`;
    return { level: 'fail', subject, detail, fix: 'reinstall Elenco with `--ignore-scripts`; typing works without it' };
  }
}

function checkWindow(): Finding[] {
  const [electron, installer, chromium] = [installedElectron(), electronInstaller(), installedChromium()];
  const instead = `the canvas opens in ${chromium ?? 'the default browser'}`;
  const fix = installer ? `node "${installer}"` : 'reinstall Elenco with its optional dependencies';
  const noDisplay = 'open the link that `elenco` prints, through `ssh -L` with the same port if the host is remote';
  return [
    electron
      ? { level: 'ok', subject: 'Electron', detail: electron }
      : { level: 'note', subject: 'Electron', detail: `not downloaded, so ${instead}`, fix },
    ...(hasDisplay() ? [] : [{ level: 'note' as const, subject: 'Display', detail: 'none', fix: noDisplay }]),
  ];
}

function checkGlobalKey(state: GlobalKeyState): Finding[] {
  const subject = 'Global talk key';
  if (state === 'off') return [];
  if (state === 'working') return [{ level: 'ok', subject, detail: 'working' }];
  const permission = process.platform === 'darwin' ? 'allow it in Privacy & Security > Accessibility, or ' : '';
  const detail =
    state === 'wayland' ? 'Wayland shows no keys to other programs' : 'the system refused the keyboard hook';
  return [{ level: 'note', subject, detail, fix: `${permission}bind \`elenco talk\` to a desktop shortcut` }];
}

/** The host is asked, since it alone knows the settings and the PATH that agents get. */
function checkThroughHost(): Promise<Finding[]> {
  return borrowHost(async (host) => {
    await host.call('provider.refresh', {});
    return [
      { level: 'ok', subject: 'Host', detail: `Node ${process.versions.node}, files in ${paths.home}` },
      ...(await checkClis(host.latest('providers')?.providers ?? [])),
      ...(host.latest('accounts')?.accounts ?? []).map(checkAccount),
      checkModel(host.latest('settings')?.settings.voice.model ?? DEFAULT_MODEL_ID),
      ...checkGlobalKey((await host.call('host.status', {})).globalKey),
    ];
  });
}

export async function doctor(): Promise<void> {
  const findings = [
    ...(await checkThroughHost().catch((error: Error): Finding[] => [
      { level: 'fail', subject: 'Host', detail: error.message },
    ])),
    await checkSpeechRuntime(),
    ...checkWindow(),
  ];
  for (const { level, subject, detail, fix } of findings) {
    print(`${level.padEnd(4)}  ${subject}: ${detail}${fix ? `\n      fix: ${fix}` : ''}`);
  }
  const failed = findings.filter(({ level }) => level === 'fail').map(({ subject }) => subject);
  if (failed.length > 0) throw new Error(`To fix: ${failed.join(', ')}.`);
}
