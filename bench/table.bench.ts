import { ReportStore } from '../electron/files/report-store.ts';
import { turnGrid } from '../shared/grid/orientation.ts';
import { emptyContext } from '../shared/pack/context.ts';
import { createLevel } from '../shared/pack/level.ts';
import type { Level } from '../shared/pack/model.ts';
import { layoutOf } from '../shared/planning/layout.ts';
import { isNearDuplicate, NEAR_DUPLICATE } from '../shared/planning/likeness.ts';
import { findNearDuplicates } from '../shared/planning/near-duplicates.ts';
import { runAnalysis } from '../shared/puzzles/analysis-runner.ts';
import { performStep, type AnalysisStep } from '../shared/puzzles/analysis-steps.ts';
import { symmetricShape } from '../shared/puzzles/board/shape.ts';
import { paintedPieces } from '../shared/puzzles/match3/planes.ts';
import { kindNamed } from '../shared/puzzles/registry.ts';
import { Random } from '../shared/random.ts';
import { ms, timeInTurn, type Benchmark, type Result } from './measure.ts';
import { inTemporaryFolder } from './support/packs.ts';

const LEVELS = 10_000;
const COPIES = 500;
const SIZE = { width: 9, height: 9 };
const CRATE = paintedPieces.findIndex(({ piece }) => piece === 'crate');

/** With `moved`, that many of its twelve crates lie elsewhere. */
function board(seed: number, moved = 0, orientation = 0): Level {
  const mask = symmetricShape(SIZE, seed);
  const land = Random.seeded(seed).shuffle([...mask.cells.keys()].filter((cell) => mask.cells[cell]));
  const pieces = { ...SIZE, cells: new Uint8Array(mask.cells.length) };
  for (const cell of land.slice(moved, 12 + moved)) pieces.cells[cell] = CRATE;
  const planes = { mask: turnGrid(mask, orientation), pieces: turnGrid(pieces, orientation) };
  return createLevel(kindNamed('match3'), { ...SIZE, planes });
}

function finder(): Result[] {
  const originals = Array.from({ length: LEVELS - COPIES }, (_, seed) => board(seed));
  const copies = Array.from({ length: COPIES }, (_, seed) => board(seed, 1 + (seed % 3), seed % 8));
  const start = performance.now();
  const layouts = [...originals, ...copies].map((level) => layoutOf(level, emptyContext));
  const found = new Set(findNearDuplicates(layouts, NEAR_DUPLICATE).map(({ later }) => later));
  const ours = performance.now() - start;

  const sampled = performance.now();
  for (const layout of layouts.slice(1)) isNearDuplicate(layouts[0], layout);
  const allPairs = ((performance.now() - sampled) * LEVELS) / 2;
  const planted = [...copies.keys()].filter((seed) => isNearDuplicate(layouts[seed], layouts[originals.length + seed]));
  const recalled = planted.filter((seed) => found.has(originals.length + seed)).length;
  return [
    {
      work: 'Near-duplicates among 10,000 boards',
      ours: ms(ours),
      baseline: `every pair, estimated from 10,000 of them: ${ms(allPairs)}`,
      ratio: ours / allPairs,
      target: 'at most 0.05',
      met: ours <= 0.05 * allPairs,
    },
    {
      work: 'Turned and edited copies found among them',
      ours: String(recalled),
      baseline: `${planted.length} planted`,
      ratio: recalled / planted.length,
      target: 'at least 0.98',
      met: recalled >= 0.98 * planted.length,
    },
  ];
}

async function cache(folder: string): Promise<Result> {
  const executor = { size: 1, perform: (step: AnalysisStep) => Promise.resolve(performStep(step)) };
  const store = new ReportStore(folder);
  const analyse = (kept?: ReportStore): Promise<unknown> =>
    runAnalysis({ level: board(1), context: emptyContext }, executor, { cache: kept });
  const [ours, anew] = await timeInTurn(1, () => analyse(store), analyse);
  return {
    work: 'A match-3 report from the cache',
    ours: ms(ours),
    baseline: `analysing again, ${ms(anew)}`,
    ratio: ours / anew,
    target: 'at most 0.02',
    met: ours <= 0.02 * anew,
  };
}

export const run: Benchmark = async () => [...finder(), await inTemporaryFolder(cache)];
