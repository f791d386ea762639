import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { limits } from '../../shared/limits.ts';
import { shownLayer, type MapLayer } from '../../shared/map/layers.ts';
import { enumDefinition, objectTypeDefinition } from '../../shared/map/object-types.ts';
import { MAX_LAYERS, type MapLevel } from '../../shared/map/settings.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel } from '../../shared/pack/level.ts';
import type { Definition, Level, Pack, Property } from '../../shared/pack/model.ts';
import { playtestLimits, type Attempt } from '../../shared/pack/playtests.ts';
import { definePiece } from '../../shared/puzzles/match3/definitions/piece.ts';
import { kindNamed, kindOf } from '../../shared/puzzles/registry.ts';
import { boards, island } from './packs.ts';

// Levels at the limits that docs/pack-file.md states.

/** Room under a limit, so that an action that adds something is not refused. */
const SPARE = 4;

/** An island of the largest size, with a grid of roads and a prop on one cell in seventeen. */
export function largestMap(): Level {
  const level = island(kindNamed('terrain').size.max.width);
  const edit = new LevelEdit(kindOf(level), level);
  for (let at = 32; at < level.width; at += 64) {
    edit.fill('roads', { x: at, y: 0, width: 1, height: level.height }, 1);
    edit.fill('roads', { x: 0, y: at, width: level.width, height: 1 }, 1);
  }
  edit.write('decor', boundsOf(level), ({ cells }) => {
    for (let index = 0; index < cells.length; index += 17) cells[index] = tileRef(index % 4, 1);
  });
  return edit.level;
}

/** Every other one has the tag `half`. */
export function mostLevels(): Level[] {
  return boards(limits.levels).map((level, index) => ({ ...level, tags: index % 2 ? ['half'] : [] }));
}

/** A small island under groups of tile layers, each of which has a few tiles. */
export function mostLayers(): Level {
  const level = island(64) as MapLevel;
  const decor = level.settings.layers.find(({ type }) => type === 'tiles');
  if (!decor) throw new Error('The island has no layer of tiles');
  const added = Array.from({ length: MAX_LAYERS - level.settings.layers.length - SPARE }, (_, n): MapLayer => {
    const names = { id: `layer-${n}`, name: `Layer ${n}` };
    return n % 16 === 0
      ? { type: 'group', ...names, ...shownLayer }
      : { ...decor, ...names, group: `layer-${n & ~15}` };
  });
  const settings = { ...level.settings, layers: [...level.settings.layers, ...added] };
  const edit = new LevelEdit(kindOf(level), { ...level, settings });
  for (const [n, { id, type }] of added.entries()) {
    if (type === 'tiles') edit.fill(id, { x: (n * 7) % 60, y: (n >> 4) % 60, width: 2, height: 2 }, tileRef(n % 4, 1));
  }
  return edit.level;
}

/** A map and a match-3 level with the most tags and the longest texts, and the most definitions and attempts. */
export function fullestPack(): Partial<Pack> {
  const text = (length: number): string => 'A long line of words. '.repeat(length).slice(0, length);
  const texts = {
    name: text(limits.nameLength),
    notes: text(limits.textLength),
    tags: Array.from({ length: limits.tags }, (_, n) => `tag-${n}`),
  };
  const levels = [island(64), ...boards(1)].map((level) => ({ ...level, ...texts }));
  const definitions = Array.from({ length: limits.definitions - SPARE }, (_, n): Definition => {
    const [uid, name] = [`definition-${n}`, `Definition ${n}`];
    if (n % 3 === 0) return definePiece(uid, name, { hitBy: { beside: true } });
    if (n % 3 === 1) return { uid, name, type: enumDefinition.type, data: { values: ['one', 'two'] } };
    const data = { shape: 'rectangle', width: 32, height: 32, color: '#4cc38a', fields: [] };
    return { uid, name, type: objectTypeDefinition.type, data };
  });
  const testers = Array.from({ length: 100 }, (_, n) => ({ id: `tester-${n}`, name: `Tester ${n}`, at: n }));
  const attempts = Array.from({ length: playtestLimits.attempts }, (_, n): Attempt => ({
    ...{ id: `attempt-${n}`, tester: testers[n % testers.length].id, level: levels[1].uid, version: 'older', at: n },
    ...{ result: 'lost', milliseconds: n, undos: 0, hints: 0, seed: n, moveCount: 0, moves: '' },
  }));
  return { levels, definitions, playtests: { testers, attempts, feedback: [] } };
}

export function withMostProperties(level: Level): Level {
  const properties = Array.from({ length: limits.properties }, (_, value): Property => ({
    name: `property ${value}`,
    type: 'int',
    value,
  }));
  return { ...level, properties };
}

export function largestBoard(kindName: string, settings: object = {}): Level {
  const kind = kindNamed(kindName);
  const fields = { id: kindName, ...kind.size.max, settings: { ...(kind.defaultSettings as object), ...settings } };
  const edit = new LevelEdit(kind, createLevel(kind, fields));
  kind.editing.prepare(edit);
  return edit.level;
}
