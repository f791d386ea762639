import { App } from '../e2e/app.ts';
import { limits } from '../shared/limits.ts';
import { startingSettings } from '../shared/map/grids.ts';
import type { Pack } from '../shared/pack/model.ts';
import { onLargestImage } from './freezes/art.ts';
import { onBoards } from './freezes/boards.ts';
import { onFullestPack } from './freezes/definitions.ts';
import { onBlankMaps, onLargestMap } from './freezes/huge-maps.ts';
import { onLayers } from './freezes/layers.ts';
import { onLevels } from './freezes/many-levels.ts';
import { onObjects } from './freezes/objects.ts';
import { ms, type Benchmark, type Result } from './measure.ts';
import { busyMap } from './support/busy-map.ts';
import { Designer } from './support/designer.ts';
import {
  fullestPack,
  largestBoard,
  largestMap,
  mostLayers,
  mostLevels,
  withMostProperties,
} from './support/limit-packs.ts';
import { inTemporaryFolder, island, packFile } from './support/packs.ts';
import { longestTasks } from './support/thread-tasks.ts';
import { FRAME_MS } from './support/window.ts';

// `npm run bench -- freezes only=map:flip only=levels` runs the map's actions whose names match, and all on the levels.

const MOST_FRAMES = 6;

interface Scenario {
  title: string;
  content: () => Partial<Pack>;
  /** `path` is the pack's file. */
  act: (designer: Designer, path: string) => Promise<void>;
}

const scenarios: Record<string, Scenario> = {
  map: { title: 'a 4096×4096 map of three layers', content: () => ({ levels: [largestMap()] }), act: onLargestMap },
  levels: {
    title: '10,000 levels',
    content: () => ({ levels: mostLevels() }),
    act: onLevels,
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
  layers: { title: '1,024 layers', content: () => ({ levels: [mostLayers()] }), act: onLayers },
  art: { title: 'an image of 16,384×4096', content: () => ({ levels: [island(64)] }), act: onLargestImage },
  definitions: {
    title: '20,000 definitions, 20,000 attempts and the longest texts',
    content: fullestPack,
    act: onFullestPack,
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
    const path = packFile(folder, content());
    const app = await App.launch();
    try {
      const longest = await longestTasks(app.page, async (begin) => {
        const designer = new Designer(app, begin, wanted);
        await app.answerOpen(path);
        await begin('open');
        await designer.command('file.open');
        await app.page.locator('aside[aria-label=Inspector]').waitFor();
        await designer.untilShown();
        await designer.skipDialogs();
        await act(designer, path);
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
      return rows.filter(({ met }, index) => index === 0 || !met);
    } finally {
      await app.dispose();
    }
  });
}
