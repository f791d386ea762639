import { msg } from '../../../messages.ts';
import { sumOf } from '../../../sum.ts';
import type { Problem } from '../../contract.ts';
import { error, problem, warning } from '../../problem.ts';
import { EXITS, MATCHES, pairsWith, PICKY, SPECIAL, SWAPS, type PieceKind } from '../catalogue.ts';
import { colorNames, colorNumber, type ColorName } from '../colors.ts';
import { piecesNamedBy, type Effect } from '../definitions/effects.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { effectsOf } from '../definitions/lookup.ts';
import { paintedBoard, slotsOf, traitsAt, type Board } from '../engine/board.ts';
import type { Layout } from '../engine/layout.ts';
import { remaining } from '../engine/progress.ts';
import { colorBit, colorSetOf, EMPTY, formOf, shownColor } from '../piece.ts';
import { boardGoalPieces, boardGoalTypes, type Goal } from '../settings.ts';
import { colorWords, describeAmount, describeGems, describeGoal, list } from '../wording.ts';
import { cellProblems } from './problem.ts';

export function checkGoals(layout: Layout): Problem[] {
  const { goals, stars } = layout.settings;
  const board = paintedBoard(layout, 0);
  const problems = goals.flatMap((goal, index) => {
    if (goal.type === 'collect') return checkColorSupply(board, goal.color, goal.amount);
    return goal.type === 'score' ? [] : checkPieceSupply(board, goal, index);
  });
  if (goals.length === 0) problems.push(error('no-goal', msg('The level has no goal. Add one under Goals.')));
  if (stars[0] > stars[1] || stars[1] > stars[2]) {
    problems.push(warning('star-order', msg('Each star should need at least the score of the one before.')));
  }
  return [...problems, ...checkForgottenGoals(board), ...checkNeededColors(board)];
}

export function hasEffect({ inPlay }: Layout, isWanted: (effect: Effect, kind: PieceKind) => boolean): boolean {
  return inPlay.some((kind) => effectsOf(kind.data).some((effect) => isWanted(effect, kind)));
}

function checkPieceSupply(board: Board, goal: Goal, index: number): Problem[] {
  const { layout } = board;
  const { context, catalogue } = layout;
  const target = layout.targets[index];
  if (target.of < 0) return [];
  const kind = catalogue.kinds[target.of];
  const values = { goal: describeGoal(goal, context) };
  if (target.counts === 'left') {
    if (remaining(board, target) > 0) return [];
    return mayKeepComing(layout, kind)
      ? [warning('empty-goal', msg('"{goal}" is met from the start, because the board has none yet.', values))]
      : [error('empty-goal', msg('"{goal}" is a goal, but the board has none.', values))];
  }
  const dropping = layout.drops.filter((drop) => drop.kind === kind);
  const most =
    board.left[kind.index] + sumOf(dropping, ({ total, piece }) => (total ?? 0) * catalogue.shareAt[formOf(piece)]);
  const isHitForEver = kind.data.countsHits && kind.hits === 0 && most > 0;
  if (most >= target.amount || isHitForEver || mayKeepComing(layout, kind)) return [];
  const message = msg('"{goal}" is a goal, but a game has at most {most}.', {
    ...values,
    most: describeAmount(goal, most, context),
  });
  return [error('too-few-pieces', message)];
}

/** Whether a game may get more of a piece than those that are painted or come from drop tables with a limited total. */
function mayKeepComing(layout: Layout, kind: PieceKind): boolean {
  const { uid } = kind.definition;
  const copiesPartner = (effect: Effect): boolean => effect.type === 'convert' && effect.pieces.length === 0;
  const isPartner = layout.inPlay.includes(kind) && (kind.traits & (SWAPS | SPECIAL)) !== 0;
  return (
    (uid === 'gem' && layout.hasSpawners) ||
    [...layout.patterns, ...layout.groups].some((way) => way.kind === kind) ||
    layout.drops.some((drop) => drop.kind === kind && drop.total === null) ||
    hasEffect(
      layout,
      (effect, owner) =>
        piecesNamedBy(effect).includes(uid) || (owner === kind && ['spread', 'heal', 'convert'].includes(effect.type)),
    ) ||
    (isPartner && pairsWith(layout.catalogue, kind, layout.inPlay).some(({ effects }) => effects.some(copiesPartner)))
  );
}

/** A piece under gems, or one that only waits to be delivered, blocks nothing. Without its goal it does nothing. */
function checkForgottenGoals(board: Board): Problem[] {
  const { layout } = board;
  const isIdle = ({ data, traits, hits, index }: PieceKind): boolean =>
    ((data.place === 'under' && hits > 0) || (traits & EXITS) !== 0) &&
    effectsOf(data).length === 0 &&
    !layout.targets.some(({ counts, of }) => of === index && (counts === 'left' || counts === 'gathered'));
  const idle = layout.inPlay.filter(isIdle).sort((a, b) => b.index - a.index);
  return idle.flatMap((kind) => {
    const piece = kind.definition.uid;
    const type = boardGoalTypes.find((each) => boardGoalPieces[each] === piece);
    const goal = describeGoal(type ? { type } : { type: 'piece', piece, amount: 'all' }, layout.context);
    const cells = slotsOf(board, kind).map((slot) => slot % layout.length);
    return cellProblems(
      layout,
      cells,
      'warning',
      'missing-goal',
      msg('"{goal}" is not a goal, so the level can be won without it.', { goal }),
    );
  });
}

/** Pieces that wait for a match of a colour that does not spawn. */
function checkNeededColors(board: Board): Problem[] {
  const { layout, pieces } = board;
  const coming = [...layout.colors, ...layout.drops.map(({ piece }) => shownColor(piece))].reduce(
    (set, color) => set | colorBit(color),
    0,
  );
  const lacking = (slot: number): number => (traitsAt(board, slot) & PICKY ? colorSetOf(pieces[slot]) & ~coming : 0);
  const slots = slotsOf(board).filter(lacking);
  const colors = colorNames.filter((name) => slots.some((slot) => lacking(slot) & colorBit(colorNumber(name))));
  const message = msg(
    '{count, plural, one {# piece needs} other {# pieces need}} a match of a colour that never spawns: {colors}.',
    {
      count: slots.length,
      colors: list(colors.map((name) => colorWords[name])),
    },
  );
  return cellProblems(
    layout,
    slots.map((slot) => slot % layout.length),
    'warning',
    'needs-missing-color',
    message,
  );
}

function checkColorSupply(board: Board, name: ColorName, amount: number): Problem[] {
  const { layout, pieces } = board;
  const color = colorNumber(name);
  const isDealt = layout.colors.includes(color);
  if ((isDealt && layout.hasSpawners) || layout.drops.some(({ piece }) => shownColor(piece) === color)) return [];
  const gems = layout.cells.filter(
    (cell) => traitsAt(board, cell) & MATCHES && [color, isDealt ? 0 : color].includes(shownColor(pieces[cell])),
  );
  // A special counts as one more gem when it is cleared. But making one uses at least three gems or their locks.
  const covered = gems.filter((cell) => pieces[layout.over + cell] !== EMPTY).length;
  const most = gems.length + Math.floor((gems.length + covered) / 3);
  const isCertain =
    layout.smallestReward > 3 &&
    layout.inPlay.every(
      ({ traits, data, mostHits }) => !(traits & MATCHES || data.place === 'over') || mostHits === 1,
    ) &&
    !hasEffect(
      layout,
      ({ type }, { traits, definition }) =>
        ['become', 'spawn', 'recolor'].includes(type) ||
        (type === 'convert' && !isBuiltIn(definition.uid)) ||
        (type === 'spread' && (traits & MATCHES) !== 0),
    );
  const values = { needed: describeGems(name, amount), color: colorWords[name], gems: gems.length };
  const message = isDealt
    ? msg(
        'A goal needs {needed}, but {color} never spawns: the board has no spawner, and at most {gems, plural, one {# gem} other {# gems}} can start as {color}.',
        values,
      )
    : msg(
        'A goal needs {needed}, but {color} never spawns: the colour is switched off, and at most {gems, plural, one {# gem} other {# gems}} can start as {color}.',
        values,
      );
  const severity = amount > most && isCertain ? 'error' : 'warning';
  return gems.length > 0
    ? cellProblems(layout, gems, severity, 'color-never-spawns', message)
    : [problem(severity, 'color-never-spawns', message)];
}
