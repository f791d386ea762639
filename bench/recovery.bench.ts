import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../e2e/app.ts';
import { ms, type Benchmark, type Result } from './measure.ts';
import { largestMap } from './support/limit-packs.ts';
import { inTemporaryFolder, packFile } from './support/packs.ts';
import { key, MIDDLE, send, stroke } from './support/window.ts';

const PROMISED_MS = 2000;
const PATIENCE_MS = 30_000;
/** Long enough for the checks and the analysis that an edit starts. */
const REST_MS = 8000;

export const run: Benchmark = () =>
  inTemporaryFolder(async (folder) => {
    const app = await App.launch({ pack: packFile(folder, { levels: [largestMap()] }) });
    const afterRest = (): Promise<void> => app.page.waitForTimeout(REST_MS);
    try {
      await app.page.locator('[aria-label="Level canvas"]').waitFor({ timeout: PATIENCE_MS });
      const results = [await recovery(app, 'a stroke, just after it opens', () => paint(app, '1'))];
      await afterRest();
      results.push(await recovery(app, 'a later stroke', () => paint(app, '3')));
      await afterRest();
      results.push(await recovery(app, 'a flip of all of it', () => flip(app)));
      return results;
    } finally {
      await app.dispose();
    }
  });

async function paint(app: App, brush: string): Promise<number> {
  const start = Date.now();
  await send(app, [[...key(brush), ...stroke([MIDDLE]).flat()]]);
  return start;
}

/** It is a long edit, which shows its progress until it is in the pack. */
async function flip(app: App): Promise<number> {
  await app.menu('level.flipX');
  const ended = await app.page.waitForFunction(
    () => !document.querySelector('[aria-label="Background work"] [role=group]') && Date.now(),
  );
  return Number(await ended.jsonValue());
}

/** Until the recovery file is in place. `act` gives the time at which its edit was made. */
async function recovery(app: App, edit: string, act: () => Promise<number>): Promise<Result> {
  const written = (): number =>
    readdirSync(app.userData, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('unsaved.tilepack'))
      .map((name) => statSync(join(app.userData, name)).ctimeMs)
      .at(0) ?? 0;
  const before = written();
  const start = await act();
  while (written() === before && Date.now() - start < PATIENCE_MS) await app.page.waitForTimeout(250);
  const time = written() === before ? Infinity : written() - start;
  return {
    work: `Recovery of a 4096×4096 map written after ${edit}`,
    ours: ms(time),
    baseline: `${ms(PROMISED_MS)}, the promise`,
    ratio: time / PROMISED_MS,
    target: 'at most 1',
    met: time <= PROMISED_MS,
  };
}
