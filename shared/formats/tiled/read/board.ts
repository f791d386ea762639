import { builtInSkins } from '../../../autotile/skins.ts';
import { within } from '../../../errors.ts';
import { validate } from '../../../json.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { definitionTypeIn } from '../../../pack/kind.ts';
import { createLevel, requireLevelSize } from '../../../pack/level.ts';
import type { Definition, Level } from '../../../pack/model.ts';
import { readPlanes } from '../../../pack/read.ts';
import { referencesIn } from '../../../pack/references.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { kindNamed, kinds } from '../../../puzzles/registry.ts';
import { skinIdOf } from '../../picture.ts';
import type { TiledMap } from '../model.ts';
import { layerChecksum, ownBoard, ownDefinitions, ownLevel } from '../own-data.ts';
import { decodeLayer, type ChunkedLayer, type MapLayers } from './layers.ts';

/** The board that Tilewright exported as this map, if it did. */
export function readBoard(
  map: TiledMap,
  layers: MapLayers,
  source: ImportSource,
  notes: Localizable[],
): Level | undefined {
  const board = ownBoard.read(map.properties);
  const stored = ownLevel.read(map.properties);
  if (!board || !stored) return undefined;

  const kind = kindNamed(stored.kind);
  requireLevelSize(kind, stored);
  const settings = within(msg('settings'), () => validate(kind.settingsSchema, board.settings));
  const planes = readPlanes(kind, { ...stored, settings, planes: board.planes });
  const level = createLevel(kind, { ...stored, settings, planes });

  const edited = editedLayers(board.layers, layers, level, source);
  if (edited.length > 0) {
    notes.push(
      msg(
        'Changes made in Tiled to {layers} were left out. The tiles of a {kind} level are only a picture of it: edit the level in Tilewright.',
        { layers: edited.map((name) => `"${name}"`), kind: kind.name },
      ),
    );
  }
  const skin = skinIdOf(level);
  if (skin !== undefined && !builtInSkins.some(({ id }) => id === skin)) {
    notes.push(msg('The level uses the skin "{skin}", which a Tiled map does not hold.', { skin }));
  }
  return level;
}

/** The definitions that were exported with a board. Their pictures were not. */
export function readDefinitions(map: TiledMap, notes: Localizable[]): Definition[] {
  const definitions = (ownDefinitions.read(map.properties) ?? []).map((definition) => {
    const schema = definitionTypeIn(kinds, definition.type)?.schema;
    return schema
      ? { ...definition, data: within(definition.name, () => validate(schema, definition.data)) }
      : definition;
  });
  const pictured = definitions.filter((each) => referencesIn({ definitions: [each] }, kinds).image.size > 0);
  if (pictured.length > 0) {
    notes.push(msg('A Tiled map does not hold the pictures of {names}.', { names: pictured.map(({ name }) => name) }));
  }
  return definitions;
}

/** The names of layers that were changed, added or removed. */
function editedLayers(
  exported: readonly { name: string; checksum: number }[],
  { bounds, tileLayers }: MapLayers,
  level: Level,
  source: ImportSource,
): string[] {
  const keepsSize = bounds.width === level.width + 2 && bounds.height === level.height + 2;
  const isUnchanged = (layer: ChunkedLayer, index: number): boolean =>
    keepsSize &&
    exported.at(index)?.name === layer.name &&
    exported[index].checksum ===
      within(msg('layer "{name}"', { name: layer.name }), () =>
        layerChecksum(layer, decodeLayer(layer, bounds, source).cells),
      );
  const changed = tileLayers.filter((layer, index) => !isUnchanged(layer, index));
  const removed = exported.filter(({ name }) => !tileLayers.some((layer) => layer.name === name));
  return [...changed, ...removed].map(({ name }) => name);
}
