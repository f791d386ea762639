import { emptyContext } from '../shared/pack/context.ts';
import { basisOf } from '../shared/planning/generate/basis.ts';
import type { Candidate } from '../shared/planning/generate/search.ts';
import { generateSeries } from '../shared/planning/generate/series.ts';
import { generationOf, onThisThread } from '../shared/planning/generate/steps.ts';
import { ramp } from '../shared/planning/targets/curves.ts';
import { analyzeLevel } from '../shared/puzzles/analyze.ts';
import { playBatch } from '../shared/puzzles/match3/analysis/playout.ts';
import { layOut } from '../shared/puzzles/match3/engine/layout.ts';
import type { Match3Level } from '../shared/puzzles/match3/settings.ts';
import { readRecipe } from '../shared/puzzles/recipe.ts';
import { processorSeconds, type Benchmark } from './measure.ts';

const LEVELS = 50;
const [FEWEST_MOVES, MOST_MOVES] = [15, 35];
const TOLERANCE = 0.05;
/** The baseline is the mean of a full analysis of every nth new level. */
const ANALYSED_EVERY = 5;
/** Tuning derives its seeds from each level's own, which is below a million. */
const OTHER_SEED = 4_000_000_000;

export const run: Benchmark = async () => {
  const basis = basisOf('match3', emptyContext);
  const recipe = readRecipe(generationOf('match3').fields(basis), { moves: [FEWEST_MOVES, MOST_MOVES] });
  const request = { kind: 'match3', basis, recipe, targets: ramp(LEVELS, 0.1, 0.8), seed: 1, existing: [] };
  const start = processorSeconds();
  const { candidates } = await generateSeries(request, onThisThread);
  const generated = processorSeconds();
  const analysed = candidates.filter((_, index) => index % ANALYSED_EVERY === 2);
  for (const { level } of analysed) analyzeLevel(level, {}, basis.context);
  const [ours, analysis] = [generated - start, (processorSeconds() - generated) / analysed.length];

  const misses = candidates.map(missOnOtherSeeds);
  const onTarget = misses.filter((miss) => miss <= TOLERANCE + 1e-9).length;
  const outlines = new Set(candidates.map(({ look }) => look)).size;
  return [
    {
      work: `${LEVELS} generated match-3 levels of ${FEWEST_MOVES} to ${MOST_MOVES} moves, measured again on 1,000 other seeds`,
      ours: `${onTarget} within 5 points, the worst ${(100 * Math.max(...misses)).toFixed(1)} off; ${outlines} outlines`,
      baseline: `${LEVELS} asked for`,
      ratio: onTarget / LEVELS,
      target: 'at least 45',
      met: onTarget >= 45,
    },
    {
      work: 'Generating them, in processor time',
      ours: `${ours.toFixed(0)} s`,
      baseline: `${analysis.toFixed(2)} s for one full analysis`,
      ratio: ours / analysis,
      target: 'at most 75 analyses',
      met: ours / analysis <= 75,
    },
  ];
};

/** The greedy bot's games, as in a full analysis. A level outside the range of moves counts as wholly off. */
function missOnOtherSeeds({ level, target }: Candidate): number {
  const { moveLimit } = (level as Match3Level).settings;
  if (moveLimit < FEWEST_MOVES || moveLimit > MOST_MOVES) return 1;
  const batch = { bot: 'greedy', seed: OTHER_SEED + level.seed, first: 0, games: 1000, horizon: moveLimit } as const;
  const { wins, games } = playBatch(layOut(level as Match3Level, emptyContext), batch);
  return Math.abs(1 - wins.length / games - target);
}
