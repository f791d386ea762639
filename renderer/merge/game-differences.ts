import { deepEqual } from 'fast-equals';
import { boundsOf, forEachCell } from '../../shared/grid/rect.ts';
import { t } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { findPiece, labelOf, layersOf, type Outline } from '../../shared/puzzles/scripted/game.ts';
import {
  gameOf,
  isBlank,
  isScripted,
  piecesAt,
  settingValues,
  type ScriptedLevel,
} from '../../shared/puzzles/scripted/level.ts';

/** A level of a designer's own game. Its stored fields mean nothing without the game's outline. */
export interface GameLevel {
  level: ScriptedLevel;
  game: string;
  outline: Outline;
}

export function gameLevel(level: Level, context: PackContext): GameLevel | undefined {
  if (!isScripted(level)) return undefined;
  const game = gameOf(level, context);
  return game && { level, game: game.name, outline: game.data.outline };
}

/** By their labels, with the values that count in play. */
export function differingSettings(a: GameLevel, b: GameLevel): { label: string; values: unknown[] }[] {
  const values = [a, b].map(({ level, outline }) => settingValues(level.settings, outline));
  const settings = new Map([...b.outline.settings, ...a.outline.settings].map((each) => [each.name, each]));
  return [
    { label: t('Game'), values: [a.game, b.game] },
    { label: t('Skin'), values: [a.level.settings.skin, b.level.settings.skin] },
    ...[...settings].map(([name, setting]) => ({ label: labelOf(setting), values: values.map((each) => each[name]) })),
  ].filter(({ values: [first, second] }) => first !== second);
}

/** How many cells differ on each layer, for levels of one size. */
export function differingLayers(a: GameLevel, b: GameLevel): { label: string; count: number }[] {
  const countOf = (read: (version: GameLevel, x: number, y: number) => unknown): number => {
    let count = 0;
    forEachCell(boundsOf(a.level), (x, y) => (count += Number(!deepEqual(read(a, x, y), read(b, x, y)))));
    return count;
  };
  const countOn = (layer?: string): number =>
    countOf(({ level, outline }, x, y) =>
      piecesAt(level, x, y)
        .filter((name) => findPiece(outline, name)?.layer === layer)
        .sort(),
    );
  const layers = new Set([...layersOf(a.outline), ...layersOf(b.outline)]);
  return [
    { label: t('Board'), count: countOf(({ level }, x, y) => isBlank(level, x, y)) },
    ...[...layers].map((name) => ({ label: labelOf({ name }), count: countOn(name) })),
    { label: t('Unknown pieces'), count: countOn(undefined) },
  ];
}
