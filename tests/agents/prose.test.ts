import { expect, test } from '@jest/globals';
import { proseOf } from '../../agents/work/prose.ts';

test.each([
  ['## Resultado\n\nPassaram **42** testes em `src/a_b.ts`.', 'Resultado. Passaram 42 testes em src/a_b.ts.'],
  [
    'Fiz:\n- o [login](https://example.com/x)\n  - e o *logout*\n- o\n  carrinho',
    'Fiz: o login. e o logout. o carrinho',
  ],
  ['| Rota | Tempo |\n| - | - |\n| /pix | 3 ms |', 'Rota. Tempo. /pix. 3 ms'],
  ['> Rode:\n\n```sh\nrm *.log && ls **/*.ts\n```', 'Rode: rm *.log && ls **/*.ts'],
  ['2 * 3 < 7 & user_id_novo é List<T>', '2 * 3 < 7 & user_id_novo é List<T>'],
  ['', ''],
])('Markdown loses its marks and keeps its words: %j', (markdown, prose) => {
  expect(proseOf(markdown, 100)).toBe(prose);
});

test('a reply that is cut says so, however it is nested', () => {
  expect(proseOf(`Veja [o relatório](https://example.com/${'a'.repeat(20)}) ${'>'.repeat(1e6)}`, 20)).toMatch(
    /^Veja o rel.*…$/,
  );
  for (const mark of ['>', '- ', '*', '[']) expect(proseOf(mark.repeat(1e6), 600).length).toBeLessThanOrEqual(600);
});
