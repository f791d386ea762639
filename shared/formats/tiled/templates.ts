import { dirname, resolve } from '../../paths.ts';
import { SHAPE_KEYS } from './figures.ts';
import type { TiledObject, TiledTemplate } from './model.ts';
import { defined, without } from './rest.ts';

/** The path from the map to a template's tileset. `reference` is the path from the map to the template. */
export function tilesetLinkOf(reference: string, { tileset }: TiledTemplate): string | undefined {
  return tileset?.source === undefined ? undefined : resolve(dirname(reference), tileset.source);
}

/** An instance with all that it inherits, except for a tile, whose gid counts in the template's own tileset. */
export function withTemplate(instance: TiledObject, { object }: TiledTemplate): TiledObject {
  const hasOwnShape = SHAPE_KEYS.some((key) => instance[key]);
  const ownClass = instance.type || instance.class ? ['type', 'class'] : [];
  const inherited = without(object, ['id', 'x', 'y', 'gid', ...ownClass, ...(hasOwnShape ? SHAPE_KEYS : [])]);
  const properties = object.properties.filter(({ name }) => !instance.properties.some((own) => own.name === name));
  return { ...inherited, ...defined(instance), properties: [...properties, ...instance.properties] };
}
