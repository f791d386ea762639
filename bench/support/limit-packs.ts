import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { limits } from '../../shared/limits.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel } from '../../shared/pack/level.ts';
import type { Level, Property } from '../../shared/pack/model.ts';
import { kindNamed, kindOf } from '../../shared/puzzles/registry.ts';
import { boards, island } from './packs.ts';

// Levels at the limits that docs/pack-file.md states.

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
