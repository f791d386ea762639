import type { ReadonlyGrid } from '../../../grid/grid.ts';
import { msg } from '../../../messages.ts';
import { createLevel } from '../../../pack/level.ts';
import { hash } from '../../../random.ts';
import type { Generation, Measurement, Proposal } from '../../generation.ts';
import { introducedAt } from '../../pacing.ts';
import { mateDifficulty, xiangqiAnalysis } from '../analysis.ts';
import { checkSetup } from '../check.ts';
import {
  POSITION,
  setupOf,
  USUAL_SEARCH_MOVES,
  xiangqiFormat,
  type XiangqiLevel,
  type XiangqiSettings,
} from '../level.ts';
import { afterMove, isInCheck } from '../move.ts';
import { BLACK, BOARD, pieceOf, POINTS, RED, roleName, type Role, type Side } from '../pieces.ts';
import { Composer, type Theme } from './composer.ts';
import { asRedToMove, attackersOf, turned, type Position } from './position.ts';
import {
  refuseXiangqi,
  rolesOf,
  xiangqiFields,
  xiangqiRecipeLike,
  type XiangqiBrief,
  type XiangqiRecipe,
} from './recipe.ts';

/** The fewest, the usual and the most legal moves of a composed position. */
const USUAL_MOVES = [12, 30, 40];
/** A longer mate with a quiet key takes too long to prove. */
const LONGEST_QUIET = 5;
const ATTEMPTS_PER_FORM = 2;

export const xiangqiGeneration: Generation<XiangqiSettings, XiangqiRecipe> = {
  budget: { proposals: 10, measurements: 2 },
  tolerance: 0.05,
  fields: xiangqiFields,
  recipeLike: xiangqiRecipeLike,
  refuse: refuseXiangqi,
  propose,
  vary,
  fit,
};

function propose(brief: XiangqiBrief): Proposal<XiangqiSettings> | null {
  const { recipe, random } = brief;
  const theme = themeFor(brief, () => false);
  const position = new Composer(theme, random).compose();
  if (!position) return null;
  const side = recipe.side === 'either' ? random.pick([RED, BLACK] as const) : recipe.side === 'red' ? RED : BLACK;
  const attackers = attackersOf(position)
    .map((point) => position[point])
    .sort();
  const pieces = [...new Set(attackers)].map((piece) =>
    roleName(piece, attackers.filter((each) => each === piece).length),
  );
  const level = withProblem(createLevel(xiangqiFormat, { settings: brief.settings }), position, side, theme);
  return { level, names: [msg('Mate in {moves}: {pieces}', { moves: theme.moves, pieces })] };
}

function vary(model: XiangqiLevel, locked: ReadonlyGrid, brief: XiangqiBrief): Proposal<XiangqiSettings> | null {
  const setup = setupOf(model);
  if (checkSetup(setup).length > 0) return null;
  const theme = themeFor(brief, (point) => locked.cells[setup.side === RED ? point : POINTS - 1 - point] === 1);
  // The model's own bystanders stay.
  const position = new Composer({ ...theme, bystanders: true }, brief.random).compose(asRedToMove(setup));
  return position && { level: withProblem(model, position, setup.side, theme) };
}

/** The analysis must agree that the key is the only one, and the main line must end in a real mate. */
function fit(level: XiangqiLevel, { context }: XiangqiBrief): Measurement<XiangqiSettings> | null {
  const options = { seed: level.seed, effort: 'full' } as const;
  const parts = xiangqiAnalysis.plan(level, options, context).map((job) => xiangqiAnalysis.run(level, job, context));
  const { difficulty, replay, exhaustive, problems, line } = xiangqiAnalysis.report(level, parts, options, context);
  const isFlawless = exhaustive && problems.length === 0 && isInCheck(line.reduce(afterMove, setupOf(level)));
  return isFlawless && replay && difficulty !== null ? { level, difficulty, replay } : null;
}

function themeFor(brief: XiangqiBrief, isLocked: Theme['isLocked']): Theme {
  const { recipe, place, target } = brief;
  const [attackers, defenders] = [recipe.attackers, recipe.defenders].map((uses) => introducedAt(uses, place));
  return {
    ...formFor(brief),
    ...{ target, isLocked, attackerCount: recipe.attackerCount, bystanders: recipe.bystanders },
    attackers: rolesOf(attackers.known),
    defenders: rolesOf(defenders.known),
    featured: [
      ...(attackers.fresh.length > 0
        ? rolesOf(attackers.fresh)
        : featuredAttacker(brief, rolesOf(attackers.known))
      ).map((role) => pieceOf(RED, role)),
      ...rolesOf(defenders.fresh).map((role) => pieceOf(BLACK, role)),
    ],
  };
}

/**
 * Chariots mate most easily, and would fill a series. So the attackers are featured in turn, for the first attempts.
 */
function featuredAttacker({ seed, place, attempt, locked }: XiangqiBrief, roles: readonly Role[]): Role[] {
  return attempt === 0 && !locked ? [roles[(hash(seed) + place) % roles.length]] : [];
}

/** The length and the sort of key that suit the target. Where those give nothing, later attempts take the next best. */
function formFor({ recipe, target, attempt, locked }: XiangqiBrief): Pick<Theme, 'moves' | 'isQuiet'> {
  const [shortest, longest] = recipe.mateIn;
  const forms = Array.from({ length: longest - shortest + 1 }, (_, index) => shortest + index)
    .flatMap((moves) => [false, true].map((isQuiet) => ({ moves, isQuiet })))
    .filter(({ moves, isQuiet }) =>
      isQuiet
        ? recipe.key !== 'check' && moves > 1 && (moves <= LONGEST_QUIET || recipe.key === 'quiet')
        : recipe.key !== 'quiet',
    );
  const ranked = forms
    .map((form) => {
      const [easiest, usual, hardest] = USUAL_MOVES.map((legal) => mateDifficulty(form.moves, form.isQuiet, legal));
      // A target corresponds to a mate length with a check as its key. Other forms are used only for difficulties that
      // this cannot reach.
      const beyondReach = Math.max(0, easiest - target, target - hardest);
      return { form, miss: 10 * Math.max(0, beyondReach - 0.03) + Math.abs(usual - target) + (form.isQuiet ? 0.1 : 0) };
    })
    .sort((a, b) => a.miss - b.miss);
  const rank = locked ? 0 : Math.floor((attempt % xiangqiGeneration.budget.proposals) / ATTEMPTS_PER_FORM);
  return ranked[Math.min(rank, ranked.length - 1)].form;
}

function withProblem(level: XiangqiLevel, position: Position, side: Side, { moves }: Theme): XiangqiLevel {
  const settings: XiangqiSettings = {
    ...level.settings,
    sideToMove: side === RED ? 'red' : 'black',
    goal: 'mate',
    goalMoves: moves,
    searchMoves: Math.max(USUAL_SEARCH_MOVES, moves),
  };
  delete settings.publishedLine;
  return {
    ...level,
    settings,
    planes: { [POSITION]: { ...BOARD, cells: side === RED ? position : turned(position) } },
  };
}
