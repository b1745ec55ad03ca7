import { signal } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../../app/protocol/settings.ts';
import { listMicrophones, type MicrophoneDevice } from '../audio/microphone.ts';
import { button, dropdown, nameAndHint, onSubmit, settingRow, textField, toggle, valueOf } from '../parts/controls.ts';
import { changeSettings } from '../state/attempt.ts';
import { globalKey } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { group, LANGUAGE_OPTIONS, stepsWith } from './group.ts';
import { modelsGroup } from './models-group.ts';

type Voice = Settings['voice'];
type Switch = 'keepMicrophoneOpen' | 'handsFree' | 'spokenReplies' | 'meetingMode';

const PAUSES_MS = [400, 600, 800, 1200, 1600, 2200, 3000];
const microphones = signal<MicrophoneDevice[]>([]);

export async function refreshMicrophones(): Promise<void> {
  microphones.value = await listMicrophones();
}

function change(patch: Partial<Voice>): void {
  changeSettings({ voice: patch });
}

export function voicePage({ voice }: Settings): TemplateResult {
  const text = t().voice;
  const switchRow = (key: Switch): TemplateResult =>
    settingRow(
      text[key],
      toggle(voice[key], (on) => change({ [key]: on })),
    );
  const microphone = dropdown<string | null>({
    value: voice.microphoneId,
    options: [[null, text.systemMicrophone], ...microphones.value.map(({ id, label }) => [id, label] as const)],
    onChange: (microphoneId) => change({ microphoneId }),
  });
  const pause = dropdown({
    value: voice.endOfTurnMs,
    options: stepsWith(voice.endOfTurnMs, PAUSES_MS, (ms) => `${(ms / 1000).toLocaleString(t().locale)} s`),
    onChange: (endOfTurnMs) => change({ endOfTurnMs }),
  });
  return html`
    ${group(
      null,
      settingRow(
        text.language,
        dropdown({ value: voice.language, options: LANGUAGE_OPTIONS, onChange: (language) => change({ language }) }),
      ),
      settingRow({ name: t().microphone.title, hint: t().microphone.privacy }, microphone),
      switchRow('keepMicrophoneOpen'),
      settingRow(
        { name: text.globalTalkKey, hint: text.globalKeyStates[globalKey.value] },
        toggle(voice.globalTalkKey, (globalTalkKey) => change({ globalTalkKey })),
      ),
    )}
    ${group(
      text.conversation,
      switchRow('handsFree'),
      settingRow(
        text.wakePhrase,
        textField(voice.wakePhrase, (wakePhrase) => change({ wakePhrase })),
      ),
      settingRow(text.endOfTurn, pause),
      switchRow('spokenReplies'),
      switchRow('meetingMode'),
    )}
    ${modelsGroup(voice)} ${group(null, vocabulary(voice))} ${group('Porcupine', porcupine(voice))}
  `;
}

function vocabulary(voice: Voice): TemplateResult {
  const save = (event: Event): void =>
    change({
      vocabulary: valueOf(event)
        .split(/[,\n]/)
        .map((term) => term.trim())
        .filter(Boolean),
    });
  return html`<label class="field"
    ><span class="setting">${nameAndHint(t().voice.vocabulary)}</span
    ><textarea
      spellcheck="false"
      placeholder="Kubernetes, Pix, webhook"
      .value=${voice.vocabulary.join(', ')}
      @change=${save}
    ></textarea>
  </label>`;
}

function porcupine(voice: Voice): TemplateResult {
  const text = t().voice.porcupine;
  const field = (name: keyof NonNullable<Voice['porcupine']>): TemplateResult =>
    settingRow(
      { name: text[name] },
      html`<input
        name=${name}
        type=${name === 'accessKey' ? 'password' : 'text'}
        autocomplete="off"
        spellcheck="false"
        ?required=${name !== 'modelFile'}
        .value=${voice.porcupine?.[name] ?? ''}
      />`,
    );
  const use = onSubmit(({ accessKey = '', keywordFile = '', modelFile = '' }) =>
    change({ porcupine: { accessKey, keywordFile, modelFile } }),
  );
  return html`<form class="field" @submit=${use}>
    <p class="small muted">${text.hint}</p>
    ${field('accessKey')}${field('keywordFile')}${field('modelFile')}
    <div class="buttons">
      ${voice.porcupine ? button(text.stop, () => change({ porcupine: null })) : nothing}
      <button class="button">${text.use}</button>
    </div>
  </form>`;
}
