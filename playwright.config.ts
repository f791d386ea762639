import { defineConfig } from '@playwright/test';

/** What every designer does. These run in `npm test`, and the other specs in `npm run test:features`. */
const mainPaths = ['journey', 'level-loop', 'match3', 'saving', 'tools'].map((name) => `e2e/${name}.spec.ts`);

export default defineConfig({
  testDir: 'e2e',
  // Each test runs a whole Electron, which already uses several cores.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'app', testMatch: mainPaths },
    // The packaged app that is tested is the Linux one.
    {
      name: 'features',
      testIgnore: [
        ...mainPaths,
        'install/**',
        'windows/**',
        ...(process.platform === 'linux' ? [] : ['packaged.spec.ts']),
      ],
    },
    // Needs the npm registry.
    { name: 'install', testMatch: 'install/*.spec.ts' },
    // Runs Node for Windows under Wine.
    { name: 'windows', testMatch: 'windows/*.spec.ts' },
    // Writes docs/images. `npm run screenshots -- world` runs only the scenes whose file has that in its name.
    { name: 'screenshots', testMatch: 'screenshots/*.scene.ts' },
  ],
});
