import { defineConfig } from '@lingui/conf';
import { findMessages } from './scripts/messages/find-messages.ts';
import { languages } from './shared/languages.ts';
import { sourceText } from './shared/messages.ts';

export default defineConfig({
  sourceLocale: 'en',
  locales: languages,
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: [
        ...['shared', 'ipc', 'renderer', 'electron', 'cli'].map((folder) => `<rootDir>/${folder}/**/*.{ts,tsx}`),
        '<rootDir>/assets/samples/sample.tilepack',
      ],
      exclude: ['**/*.test.ts', '**/testing/**'],
    },
  ],
  format: 'po',
  formatOptions: { origins: false },
  orderBy: 'messageId',
  // Lingui's own extractor reads macros, which would need a build step in the library, the command line and the tests.
  extractors: [
    {
      match: (fileName) => /\.(tsx?|tilepack)$/.test(fileName),
      extract(fileName, code, add) {
        for (const { id, line } of findMessages(fileName, code))
          add({ id, message: sourceText(id), origin: [fileName, line] });
      },
    },
  ],
});
