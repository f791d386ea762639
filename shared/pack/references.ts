import type { Sprite } from '../autotile/skin.ts';
import type { Tileset } from '../autotile/tileset.ts';
import { memoize } from '../memoize.ts';
import { mapLevelReferences, type Property } from '../properties.ts';
import { definitionTypeIn, type LevelFormat, type ReferenceMap, type ReferenceTarget } from './kind.ts';
import type { Definition, Level, PackContent } from './model.ts';

export type References = Record<ReferenceTarget, Set<string>>;

/** Old ids and their new ones. */
export type Renames = Partial<Record<ReferenceTarget, ReadonlyMap<string, string>>>;

/** The ids that these things refer to directly. */
export function referencesIn(content: Partial<PackContent>, kinds: readonly LevelFormat[]): References {
  const found: References = { image: new Set(), tileset: new Set(), definition: new Set(), level: new Set() };
  mapReferences(content, kinds, (target, id) => {
    found[target].add(id);
    return id;
  });
  return found;
}

/** The definitions and art that these levels need, directly or through each other, in the pack's order. */
export function contentFor(pack: PackContent, levels: readonly Level[], kinds: readonly LevelFormat[]): PackContent {
  let needed: PackContent = { levels, definitions: [], tilesets: [], images: [] };
  for (;;) {
    const named = referencesIn(needed, kinds);
    const definitions = pack.definitions.filter(({ uid }) => named.definition.has(uid));
    const tilesets = pack.tilesets.filter(({ id }) => named.tileset.has(id));
    const isWhole = definitions.length === needed.definitions.length && tilesets.length === needed.tilesets.length;
    needed = { levels, definitions, tilesets, images: pack.images.filter(({ id }) => named.image.has(id)) };
    if (isWhole) return needed;
  }
}

/** Updates references to use new ids. The caller renames the things that they refer to. */
export function withReferencesRenamed<Content extends Partial<PackContent>>(
  content: Content,
  kinds: readonly LevelFormat[],
  renames: Renames,
): Content {
  return mapReferences(content, kinds, (target, id) => renames[target]?.get(id) ?? id);
}

/** Anything in which no reference changes stays the same object. */
function mapReferences<Content extends Partial<PackContent>>(
  content: Content,
  kinds: readonly LevelFormat[],
  map: ReferenceMap,
): Content {
  const each = <Item>(items: readonly Item[], copy: (item: Item, map: ReferenceMap) => Item): Item[] =>
    items.map((item) => {
      let hasChanged = false;
      const mapped = copy(item, (target, id) => {
        const next = map(target, id);
        hasChanged ||= next !== id;
        return next;
      });
      return hasChanged ? mapped : item;
    });
  const mapLevel = (level: Level, map: ReferenceMap): Level => {
    const kind = kinds.find(({ name }) => name === level.kind);
    const pictures = Object.entries(level.ownPictures ?? {}).map(
      ([picture, id]) => [picture, map('image', id)] as const,
    );
    const withLevels = (properties: readonly Property[]): Property[] =>
      properties.map((property) => mapLevelReferences(property, (uid) => map('level', uid)));
    return {
      ...level,
      ...(level.variantOf !== undefined && { variantOf: map('level', level.variantOf) }),
      properties: withLevels(level.properties),
      markers: level.markers.map((marker) => ({ ...marker, properties: withLevels(marker.properties) })),
      settings: kind ? mapSettings(kind, level.settings, map) : level.settings,
      ...(pictures.length > 0 && { ownPictures: Object.fromEntries(pictures) }),
    };
  };
  const mapDefinition = (definition: Definition, map: ReferenceMap): Definition => {
    const type = definitionTypeIn(kinds, definition.type);
    return type?.references ? { ...definition, data: type.references(definition.data, map) } : definition;
  };
  const { levels, definitions, tilesets } = content;
  return {
    ...content,
    ...(levels && { levels: each(levels, mapLevel) }),
    ...(definitions && { definitions: each(definitions, mapDefinition) }),
    ...(tilesets && { tilesets: each(tilesets, mapTileset) }),
  };
}

/** A map's settings may hold thousands of objects, and are asked for their references after every stroke. */
const namedIn = memoize((kind: LevelFormat) =>
  memoize((settings: object) => {
    const named = new Map<string, [ReferenceTarget, string]>();
    kind.references?.(settings, (target, id) => {
      named.set(`${target} ${id}`, [target, id]);
      return id;
    });
    return [...named.values()];
  }),
);

function mapSettings(kind: LevelFormat, settings: unknown, map: ReferenceMap): unknown {
  if (!kind.references) return settings;
  const renamed = namedIn(kind)(settings as object).filter(([target, id]) => map(target, id) !== id);
  return renamed.length > 0 ? kind.references(settings, map) : settings;
}

function mapTileset(tileset: Tileset, map: ReferenceMap): Tileset {
  const mapImage = <Item extends Pick<Sprite, 'image'>>(item: Item): Item => ({
    ...item,
    image: map('image', item.image),
  });
  if (tileset.type === 'sheet') {
    const tiles = Object.entries(tileset.tiles ?? {}).map(
      ([slot, data]) => [slot, data.picture ? { ...data, picture: mapImage(data.picture) } : data] as const,
    );
    return {
      ...(tileset.image ? mapImage(tileset) : tileset),
      ...(tileset.tiles && { tiles: Object.fromEntries(tiles) }),
    };
  }
  const { pieces, floor, cut } = tileset;
  const sprites = Object.entries(pieces).map(([name, sprite]) => [name, mapImage(sprite)]);
  return {
    ...tileset,
    pieces: Object.fromEntries(sprites) as typeof pieces,
    floor:
      floor.type === 'set'
        ? { ...floor, tileset: map('tileset', floor.tileset) }
        : { ...floor, squares: floor.squares.map((square) => ('image' in square ? mapImage(square) : square)) },
    ...(cut && { cut: mapImage(cut) }),
  };
}
