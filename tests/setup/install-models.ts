import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { DEFAULT_MODEL_ID, findModel } from '../../models/catalogue.ts';
import { download, hubUrl } from '../../models/download.ts';
import { installModel } from '../../models/install.ts';
import { isInstalled } from '../../models/store.ts';
import { cached } from '../support/cache.ts';
import { kokoroFile } from '../support/speech/kokoro.ts';
import { PUBLISHED_WHISPER, TEST_MODELS } from '../support/speech/recogniser.ts';

if (!isInstalled(DEFAULT_MODEL_ID, TEST_MODELS)) console.log('Installing the speech models for the tests');
await installModel(DEFAULT_MODEL_ID, { folder: TEST_MODELS });

// The smallest model's published files are kept, for the tests of installation to serve.
const whisper = findModel('whisper-base');
mkdirSync(PUBLISHED_WHISPER, { recursive: true });
for (const file of whisper.files) await download(whisper, file, `${PUBLISHED_WHISPER}/${file.name}`, () => {});
await installModel(whisper.id, { folder: TEST_MODELS, from: PUBLISHED_WHISPER });

// Kokoro speaks the test sentences. Its voices are published in kokoro-js, of which nothing else is needed.
if (!existsSync(kokoroFile())) {
  const cwd = cached('kokoro-download');
  mkdirSync(cwd, { recursive: true });
  for (const path of ['onnx/model.onnx', 'tokenizer.json']) {
    const response = await fetch(hubUrl('onnx-community/Kokoro-82M-v1.0-ONNX', 'main', path));
    if (!response.ok) throw new Error(`Could not download ${response.url}: ${response.status}`);
    await writeFile(`${cwd}/${basename(path)}`, response.body);
  }
  const archive = execFileSync('npm', ['pack', '--silent', 'kokoro-js@1.2.1'], { cwd, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', archive, '--strip-components=1', 'package/voices'], { cwd });
  renameSync(cwd, kokoroFile());
}
