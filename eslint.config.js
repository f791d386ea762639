import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Node is not available here.' };
const electron = { regex: '^electron(/|$)', message: 'Only the main process and the preload use Electron.' };
const view = { regex: '^(react|react-dom|react-konva|konva|zustand)(/|$)', message: 'This belongs in renderer/.' };

const pathe = { regex: '^pathe$', message: "Use shared/paths.ts, which keeps Windows' shares and drive roots." };

// These keep packages where they belong. The layers are in .dependency-cruiser.js.
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, pathe] }] },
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
  {
    files: ['{shared,renderer,electron,cli}/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { lingui },
    rules: {
      'lingui/no-unlocalized-strings': [
        'error',
        {
          // Words for users start with a capital or have a space between two words. Ids, keys and paths do neither.
          ignore: [
            '^(?![A-Z][a-z]+([ .…:!?]|$))(?!.*[a-z]{2}[,:;.]? [a-z]{2})',
            '^(Ctrl|Shift|Alt)\\+',
            '^Tilewright$',
            '^(Left|Right|Up|Down)$',
            'sudo |apt-get |Electron\\.app|<\\?xml|px |system-ui|-src ',
          ],
          ignoreFunctions: [
            'msg',
            'msgPattern',
            't',
            'Error',
            'console.*',
            'matchMedia',
            '*.matches',
            '*.closest',
            '*.querySelector',
            '*.includes',
            '*.meta',
            '*.regex',
            '*.default',
            'builtInSkin',
            'createLayer',
          ],
          // A name is data: it is stored in packs and exports, where the designer may change it.
          ignoreNames: [
            'name',
            'NAME',
            'setNames',
            'terrains',
            'className',
            'style',
            'border',
            'shortcut',
            'shortcuts',
            'key',
            'code',
            'fontFamily',
            'font',
          ],
          useTsTypes: true,
        },
      ],
    },
  },
  forbid('shared/**', node, electron, view),
  forbid('ipc/**', node, electron, view),
  forbid('renderer/**', node, electron),
  forbid('electron/**', view),
  forbid('electron/files/**', view, electron),
  forbid('cli/**', view, electron),
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded Random.' }],
    },
  },
);
