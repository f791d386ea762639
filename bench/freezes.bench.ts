import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../e2e/app.ts';
import type { Tileset } from '../shared/autotile/tileset.ts';
import { limits } from '../shared/limits.ts';
import { startingSettings } from '../shared/map/grids.ts';
import type { Level } from '../shared/pack/model.ts';
import { onBoards } from './freezes/boards.ts';
import { bringToMap, onBlankMaps } from './freezes/huge-maps.ts';
import { onObjects } from './freezes/objects.ts';
import { ms, type Benchmark, type Result } from './measure.ts';
import { busyMap } from './support/busy-map.ts';
import { CANVAS, Designer } from './support/designer.ts';
import { largestBoard, largestMap, mostLevels, withMostProperties } from './support/limit-packs.ts';
import { onLevels } from './support/many-levels.ts';
import { inTemporaryFolder, packFile } from './support/packs.ts';
import { longestTasks } from './support/thread-tasks.ts';
import { FRAME_MS } from './support/window.ts';

// `npm run bench -- freezes only=map:flip only=levels` runs the map's actions whose names match, and all on the levels.

const MOST_FRAMES = 6;
const RECOVERY_MS = 2000;

interface Scenario {
  title: string;
  content: () => { levels: Level[]; tilesets?: Tileset[] };
  /** It may add results of its own. */
  act: (designer: Designer, results: Result[], path: string) => Promise<void>;
}

const scenarios: Record<string, Scenario> = {
  map: { title: 'a 4096×4096 map of three layers', content: () => ({ levels: [largestMap()] }), act: onMap },
  levels: {
    title: '10,000 levels',
    content: () => ({ levels: mostLevels() }),
    act: (designer, _results, path) => onLevels(designer, path),
  },
  blank: {
    title: 'blank 4096×4096 maps',
    content: () => ({
      levels: [
        largestBoard('terrain'),
        { ...largestBoard('terrain', startingSettings('hexagonal')), id: 'hexagons', uid: 'hexagons' },
      ],
    }),
    act: onBlankMaps,
  },
  objects: {
    title: '20,000 objects and 5,000 properties',
    content() {
      const { level, sheet } = busyMap('orthogonal', 256, limits.objects - 20);
      return { levels: [withMostProperties(level)], tilesets: [sheet] };
    },
    act: onObjects,
  },
  boards: {
    title: 'the largest boards',
    content: () => ({
      levels: [
        largestBoard('mines', { layout: 'random', noGuess: true, mineCount: 26_000 }),
        largestBoard('match3'),
        largestBoard('link'),
      ],
    }),
    act: onBoards,
  },
};

export const run: Benchmark = async () => {
  const filters = new Map(
    process.argv
      .filter((word) => word.startsWith('only='))
      .map((word) => word.slice('only='.length).split(':') as [string, string | undefined]),
  );
  const results: Result[] = [];
  for (const [name, scenario] of Object.entries(scenarios)) {
    if (filters.size === 0 || filters.has(name))
      results.push(...(await measure(scenario, new RegExp(filters.get(name) ?? ''))));
  }
  return results;
};

/** A row for the slowest action, and for every other that misses the target. */
function measure({ title, content, act }: Scenario, wanted: RegExp): Promise<Result[]> {
  return inTemporaryFolder(async (folder) => {
    const { levels, tilesets } = content();
    const path = packFile(folder, levels, tilesets);
    const app = await App.launch();
    try {
      const others: Result[] = [];
      const longest = await longestTasks(app.page, async (begin) => {
        const designer = new Designer(app, begin, wanted);
        await app.answerOpen(path);
        await begin('open');
        await designer.command('file.open');
        await app.page.locator('aside[aria-label=Inspector]').waitFor();
        await designer.untilShown();
        await designer.skipDialogs();
        await act(designer, others, path);
      });
      if (app.errors.length > 0) throw new Error(app.errors[0]);
      const rows = [...longest]
        .sort(([, a], [, b]) => b - a)
        .map(([action, time]): Result => ({
          work: `Longest task, ${title}, ${longest.size} actions: ${action}`,
          ours: ms(time),
          baseline: `${ms(FRAME_MS)}, an idle frame`,
          ratio: time / FRAME_MS,
          target: `at most ${MOST_FRAMES}`,
          met: time <= MOST_FRAMES * FRAME_MS,
        }));
      return [...rows.filter(({ met }, index) => index === 0 || !met), ...others];
    } finally {
      await app.dispose();
    }
  });
}

async function onMap(designer: Designer, results: Result[], path: string): Promise<void> {
  const { page } = designer.app;
  const { choosing: commands, dragging: drag } = designer;
  await designer.attempt(
    'recovery',
    async () => results.push(await recovery(designer.app, drag(0.5, 0.5))),
    commands('tool.brush', 'palette.1'),
  );
  await designer.attempt('fill', drag(0.5, 0.5), commands('tool.fill', 'palette.1'));
  await designer.attempt('ellipse', drag(0.1, 0.9), commands('tool.ellipse', 'palette.1'));
  await designer.attempt('wand', drag(0.5, 0.5), commands('tool.wand'));
  await designer.attempt('move the selection', drag(0.5, 0.6), commands('edit.selectAll'));
  await designer.attempt('play and walk far', async () => {
    await designer.command('play.start');
    await page.getByRole('region', { name: 'Play' }).getByRole('application').waitFor();
    for (let step = 0; step < 12; step++) await page.keyboard.press('-');
    await page.mouse.click(...(await designer.pointIn(CANVAS, 0.6, 0.6)));
    await page.waitForTimeout(1500);
  });
  // One of each sort stands for the others, which differ only in direction.
  const alike =
    /^(edit\.(shift(Up|Down|Left)|flip|rotateBack|clear)|level\.(flipY|rotate)|palette\.[2-9]|symmetry|analysis\.pack)/;
  await designer.attemptCommands(alike, () => designer.command('edit.selectAll'));
  await bringToMap(designer, path);
}

/** From the click to the moment when the recovery file is in place. It is the first write, so nothing is cached. */
async function recovery(app: App, click: () => Promise<void>): Promise<Result> {
  const written = (): number | undefined =>
    readdirSync(app.userData, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('unsaved.tilepack'))
      .map((name) => statSync(join(app.userData, name)).ctimeMs)
      .at(0);
  // The checks of the newly opened map end first.
  await app.page.waitForTimeout(3000);
  await app.page.evaluate(() =>
    addEventListener('pointerdown', () => (document.body.dataset.pressed = String(Date.now())), { capture: true }),
  );
  await click();
  const start = Number(await app.page.evaluate(() => document.body.dataset.pressed));
  while (written() === undefined && Date.now() - start < 30_000) await app.page.waitForTimeout(250);
  const time = (written() ?? Infinity) - start;
  return {
    work: 'Recovery written after an edit to that map',
    ours: ms(time),
    baseline: `${ms(RECOVERY_MS)}, the promise`,
    ratio: time / RECOVERY_MS,
    target: 'at most 1',
    met: time <= RECOVERY_MS,
  };
}
