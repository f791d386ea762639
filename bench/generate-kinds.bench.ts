import { join } from 'node:path';
import { enableScripts, readScript } from '../electron/files/scripts.ts';
import { emptyContext } from '../shared/pack/context.ts';
import { basisOf } from '../shared/planning/generate/basis.ts';
import { generateSeries } from '../shared/planning/generate/series.ts';
import { generationOf, onThisThread } from '../shared/planning/generate/steps.ts';
import { ramp } from '../shared/planning/targets/curves.ts';
import { analyzeLevel } from '../shared/puzzles/analyze.ts';
import type { Basis } from '../shared/puzzles/generation.ts';
import { readRecipe, type Range } from '../shared/puzzles/recipe.ts';
import { startingLevel } from '../shared/puzzles/scripted/level.ts';
import { readGame } from '../shared/puzzles/scripted/read-game.ts';
import { processorSeconds, type Benchmark, type Result } from './measure.ts';

const LEVELS = 10;
const LEAST_ON_TARGET = 9;
const TOLERANCE = 0.05;

export const run: Benchmark = async () => {
  await enableScripts();
  const sokoban = readGame(readScript(join(import.meta.dirname, '../examples/sokoban.game.js')));
  const context = { ...emptyContext, definitions: [sokoban] };
  return [
    await measure('link levels', 'link', basisOf('link', emptyContext), [0.05, 0.9]),
    await measure('minesweeper levels', 'mines', basisOf('mines', emptyContext), [0.05, 0.8]),
    await measure('xiangqi mates', 'xiangqi', basisOf('xiangqi', emptyContext), [0.1, 0.8]),
    await measure(
      'Sokoban levels, with no example or generator,',
      'scripted',
      basisOf('scripted', context, [], startingLevel(sokoban).settings),
      [0.1, 0.65],
    ),
  ];
};

async function measure(label: string, kind: string, basis: Basis, [from, to]: Range): Promise<Result> {
  const recipe = readRecipe(generationOf(kind).fields(basis), {});
  const request = { kind, basis, recipe, targets: ramp(LEVELS, from, to), seed: 1, existing: [] };
  const start = processorSeconds();
  const { candidates } = await generateSeries(request, onThisThread);
  const generated = processorSeconds();
  const onTarget = candidates.filter(({ level, target }) => {
    const { difficulty } = analyzeLevel(level, { seed: level.seed + 1 }, basis.context);
    return difficulty !== null && Math.abs(difficulty - target) <= TOLERANCE + 1e-9;
  }).length;
  const [ours, analyses] = [generated - start, processorSeconds() - generated];
  return {
    work: `Generating ${LEVELS} ${label} from ${from} to ${to}, in processor time`,
    ours: `${ours.toFixed(1)} s; ${onTarget} within 5 points on another seed`,
    baseline: `${analyses.toPrecision(2)} s for a full analysis of each`,
    ratio: ours / analyses,
    target: `at least ${LEAST_ON_TARGET} within 5 points`,
    met: onTarget >= LEAST_ON_TARGET,
  };
}
