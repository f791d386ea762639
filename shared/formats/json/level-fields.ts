import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { identityOf, kindOf } from '../../puzzles/registry.ts';
import { skinIdOf } from '../picture.ts';
import { flatLevelProperties, flatMarkers } from '../tiled/flat-values.ts';
import type { PropertyWriter } from './properties.ts';

/** What a level is and how it plays, without how it looks. */
export function describeFields(level: Level, context: PackContext, write: PropertyWriter): Record<string, unknown> {
  const { id, name, width, height, seed, tags, notes, group, target } = level;
  return {
    ...{ id, name, kind: identityOf(level, context).name, width, height, seed, tags, notes, group, target },
    skin: skinIdOf(level),
    properties: write(flatLevelProperties(level)),
    ...kindOf(level).exportFields(level, context),
    markers: flatMarkers(level, context).map(({ type, name, x, y, properties }) => ({
      type,
      name,
      x,
      y,
      properties: write(properties),
    })),
  };
}
