import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const FOLDERS = ['agents', 'app', 'intents', 'models', 'tests', 'ui', 'voice'];

/** The import rules of docs/architecture.md. `allowed` holds path prefixes; `typesOnly` holds whole folders. */
function importRules(folder, allowed, typesOnly = []) {
  const exceptions = allowed.length > 0 ? `(?!${allowed.join('|')})` : '';
  const patterns = FOLDERS.filter((other) => other !== folder).map((other) => ({
    // Climbing out of a folder always ends in "../<top-level folder>/", so no subfolder may share those names.
    regex: `^(\\.\\./)+${exceptions}${other}/`,
    allowTypeImports: typesOnly.includes(other),
    message: `${folder}/ may not import this from ${other}/.`,
  }));
  const paths = [{ name: 'electron', message: 'Only app/shell/ runs inside Electron.' }];
  return {
    files: [`${folder}/**/*.ts`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns, paths }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'release'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  { files: ['tests/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { WebAssembly: 'readonly', process: 'readonly', console: 'readonly' } },
  },
  // Lit calls template listeners with the element as `this`.
  { files: ['ui/**/*.ts'], rules: { '@typescript-eslint/unbound-method': 'off' } },
  importRules('agents', []),
  importRules('models', []),
  importRules('intents', ['agents/names/', 'agents/types']),
  importRules('voice', ['models/']),
  importRules('ui', ['app/protocol/', 'agents/types', 'agents/names/'], ['agents', 'intents', 'models', 'voice']),
  { ...importRules('app', ['agents/', 'intents/', 'models/', 'voice/']), ignores: ['app/shell/**'] },
);
