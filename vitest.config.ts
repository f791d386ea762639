import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,ipc,renderer,electron,cli,scripts}/**/*.test.ts'],
    setupFiles: ['shared/testing/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
