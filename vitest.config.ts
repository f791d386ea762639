import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['shared/testing/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{shared,ipc,renderer,electron,scripts}/**/*.test.ts'] } },
      { extends: true, test: { name: 'cli', include: ['cli/**/*.test.ts'], globalSetup: 'cli/testing/build.ts' } },
    ],
  },
});
