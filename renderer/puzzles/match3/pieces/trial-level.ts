import type { Point } from '../../../../shared/grid/grid.ts';
import type { PackContext } from '../../../../shared/pack/context.ts';
import { LevelEdit } from '../../../../shared/pack/level-edit.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { checkMatch3 } from '../../../../shared/puzzles/match3/checks/check.ts';
import { colorNames } from '../../../../shared/puzzles/match3/colors.ts';
import { allPieces, effectsOf, findPiece } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import type { PieceDefinition } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { has, hasTrigger, neededColors } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { steps } from '../../../../shared/puzzles/match3/directions.ts';
import { isUsablePattern, pointsOf } from '../../../../shared/puzzles/match3/engine/patterns.ts';
import { offeredGoals, withSpecial } from '../../../../shared/puzzles/match3/goals.ts';
import { match3 } from '../../../../shared/puzzles/match3/index.ts';
import { piecesInPlay } from '../../../../shared/puzzles/match3/placed.ts';
import { place } from '../../../../shared/puzzles/match3/placing.ts';
import { MAX_AMOUNT, type Match3Level, type Match3Settings } from '../../../../shared/puzzles/match3/settings.ts';
import { sketchLevel } from '../../../../shared/puzzles/match3/sketch.ts';
import { isPiece } from './edits.ts';

type Edit = LevelEdit<Match3Settings>;

const SIDE = 7;
const MOVES = 30;
const COLORS = 5;
const LAST = SIDE - 1;

/** A small level that shows off one piece or drop table. */
export function trialLevel(definition: Definition, context: PackContext, play: Match3Settings['play']): Match3Level {
  const goals = [{ type: 'score' as const, amount: MAX_AMOUNT }];
  const pieces = Array.from({ length: SIDE }, () => '.'.repeat(SIDE));
  const edit = new LevelEdit(match3, sketchLevel({ pieces }, { goals, play, moveLimit: MOVES }));
  const change = (settings: Partial<Match3Settings>): void =>
    edit.update({ settings: { ...edit.level.settings, ...settings } });

  if (!isPiece(definition)) change({ dropTable: definition.uid });
  else if (has(definition.data, 'special')) paintSpecial(edit, context, definition);
  else paintPiece(edit, context, giverOf(definition, context) ?? definition);

  const inPlay = [...piecesInPlay(edit.level, context)].flatMap((id) => findPiece(id, context)?.data ?? []);
  if (inPlay.some((data) => hasTrigger(data, 'exit'))) edit.fill('exits', { x: 0, y: LAST, width: SIDE, height: 1 }, 1);
  const needed = new Set(inPlay.flatMap((data) => [...neededColors(data), ...(data.color ? [data.color] : [])]));
  const colors = [...new Set([...needed, ...colorNames])].slice(0, Math.max(COLORS, needed.size));
  const weights = Object.fromEntries(colorNames.map((name) => [name, Number(colors.includes(name))]));
  const offered = offeredGoals(edit.level, context);
  change({ weights: weights as Match3Settings['weights'], goals: offered.length > 0 ? offered : goals });
  return edit.level;
}

/** A collectable is tried through a piece that gives it. */
function giverOf({ uid, data }: PieceDefinition, context: PackContext): PieceDefinition | undefined {
  if (data.place !== 'collectable') return undefined;
  return allPieces(context).find((other) =>
    effectsOf(other.data).some((effect) => effect.type === 'give' && effect.piece === uid),
  );
}

function paintPiece(edit: Edit, context: PackContext, { uid: piece, data }: PieceDefinition): void {
  if (has(data, 'footprint'))
    return place(edit, context, { piece }, { x: 2, y: 3, width: data.width, height: data.height });
  const y = hasTrigger(data, 'exit') ? 3 : 4;
  for (const x of [1, 3, 5]) {
    const side = x === 3 ? 'down' : 'right';
    place(edit, context, { piece }, { x: data.place === 'side' && x === 5 ? 4 : x, y, width: 1, height: 1 }, side);
  }
}

/** Two of it beside a bomb, to try pairs; crates to aim at; and its pattern, one swap from being made. */
function paintSpecial(edit: Edit, context: PackContext, { uid, data }: PieceDefinition): void {
  edit.update({ settings: withSpecial(edit.level.settings, uid, true) });
  const row = [
    { piece: 'crate', hits: 1 },
    null,
    { piece: uid },
    { piece: uid },
    { piece: 'bomb' },
    null,
    { piece: 'crate', hits: 1 },
  ];
  for (const [x, placed] of row.entries())
    if (placed) place(edit, context, placed, { x, y: LAST, width: 1, height: 1 });

  const pattern = data.special?.patterns.find(isUsablePattern);
  if (!pattern) return;
  const paintRed = (cells: readonly Point[], isRed: boolean): void => {
    for (const cell of cells)
      place(edit, context, { piece: 'gem', color: isRed ? 'red' : undefined }, { ...cell, width: 1, height: 1 });
  };
  for (const cells of almostMade(pointsOf(pattern))) {
    paintRed(cells, true);
    if (checkMatch3(edit.level, context).every(({ code }) => code !== 'fixed-match')) return;
    paintRed(cells, false);
  }
}

/** The ways to lay a pattern above the last row, with one of its gems a step out of place. */
function almostMade(points: readonly Point[]): Point[][] {
  const [left, top] = [Math.min(...points.map(({ x }) => x)), Math.min(...points.map(({ y }) => y))];
  const cells = points.map(({ x, y }) => ({ x: x - left + 1, y: y - top + 1 }));
  return cells
    .flatMap((cell, index) =>
      Object.values(steps).map((step) => cells.with(index, { x: cell.x + step.x, y: cell.y + step.y })),
    )
    .filter((way) => new Set(way.map(({ x, y }) => y * SIDE + x)).size === way.length)
    .filter((way) => way.every(({ x, y }) => x < SIDE && y < LAST));
}
