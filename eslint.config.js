import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports point only toward shared/.',
});
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Node is not available here.' };
const electron = { regex: '^electron(/|$)', message: 'Only the main process and the preload use Electron.' };
const view = { regex: '^(react|react-dom|react-konva|konva|zustand)(/|$)', message: 'This belongs in renderer/.' };
const mainProcess = { regex: '^(\\.\\./)+electron/(?!files/)', message: 'The command line uses only electron/files/.' };
const outside = ['e2e', 'bench', 'scripts'];

const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const portableGlobals = ['TextDecoder', 'TextEncoder', 'structuredClone', 'atob', 'btoa'];
const impureGlobals = Object.keys({ ...globals.browser, ...globals.worker, ...globals.node, Date: false }).filter(
  (name) => !portableGlobals.includes(name),
);

export default defineConfig(
  globalIgnores(['out', 'dist', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error', eqeqeq: 'error' },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['renderer/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid('shared/**', folders('renderer', 'electron', 'cli', ...outside), node, electron, view),
  forbid('renderer/**', folders('electron', 'cli', ...outside), node, electron),
  forbid('electron/**', folders('renderer', 'cli', ...outside), view),
  forbid('electron/files/**', folders('renderer', 'cli', ...outside), view, electron),
  forbid('cli/**', folders('renderer', ...outside), mainProcess, view, electron),
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded Random.' }],
    },
  },
);
