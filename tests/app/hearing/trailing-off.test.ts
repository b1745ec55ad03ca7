import { expect, test } from '@jest/globals';
import { trailsOff } from '../../../app/hearing/trailing-off.ts';
import { parse } from '../../../intents/parse.ts';
import { readCast } from '../../support/corpus.ts';

test.each([
  ['pt', 'Manda o Hermes rodar os.', true],
  ['pt', 'Fecha-o.', true],
  ['pt', 'Sobe um agente para', true],
  ['pt', 'Fecha o Hermes e', true],
  ['en', 'Tell Atlas to delete the file if', true],
  ['en', 'Tell Atlas to rename the module, um', true],
  ['pt', 'Manda o Hermes rodar os testes.', false],
  ['pt', 'Manda o Hermes seguir o plano A.', false],
  ['pt', 'Sobe mais um.', false],
  ['pt', 'Hermes, para.', false],
  ['pt', 'Hermes, para, para.', false],
  ['en', '', false],
] as const)('%s "%s" trails off: %s', (language, command, expected) => {
  const context = { language, ...readCast('Hermes Atlas') };
  expect(trailsOff({ command, intents: parse(command, context) }, context)).toBe(expected);
});
