import { builtInSkins } from '../../../autotile/skins.ts';
import { within } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { validate } from '../../../json.ts';
import { shownLayer } from '../../../map/layers.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { definitionTypeIn } from '../../../pack/kind.ts';
import { createLevel, requireLevelSize } from '../../../pack/level.ts';
import type { Definition, Level, Marker } from '../../../pack/model.ts';
import { readPlanes } from '../../../pack/read.ts';
import { referencesIn } from '../../../pack/references.ts';
import { identifyMarkers } from '../../../pack/uids.ts';
import { kinds, requireKindNamed } from '../../../puzzles/registry.ts';
import { skinIdOf } from '../../picture.ts';
import { readFigure } from '../figures.ts';
import type { TiledLayer, TiledMap } from '../model.ts';
import { layerChecksum, ownBoard, ownDefinitions, ownLevel } from '../own-data.ts';
import { readProperties, uidOfNumber } from '../properties.ts';
import { inLayer } from './layers.ts';
import type { MapSource } from './map.ts';
import { markersIn } from './markers.ts';

/** The board that Tilewright exported as this map, if it did. */
export function readBoard(from: MapSource): Level | undefined {
  const { map, notes } = from;
  const board = ownBoard.read(map.properties);
  const stored = ownLevel.read(map.properties);
  if (!board || !stored) return undefined;

  const kind = requireKindNamed(kinds, stored.kind);
  requireLevelSize(kind, stored);
  const settings = within(msg('settings'), () => validate(kind.settingsSchema, board.settings));
  const planes = readPlanes(kind, { ...stored, settings, planes: board.planes });
  const { properties } = readProperties(map.properties);
  const level = createLevel(kind, { ...stored, settings, planes, properties, markers: readMarkers(from, stored) });

  const edited = editedLayers(board.layers, from, level);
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

/** The definitions that were exported with a level. Their pictures were not. */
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
  { layers, cells }: MapSource,
  level: Level,
): string[] {
  const tileLayers = layers.map(({ layer }) => layer).filter(({ type }) => type === 'tilelayer');
  // A scripted game may have no border.
  const keepsSize = [0, 2].some(
    (rim) => cells.bounds.width === level.width + rim && cells.bounds.height === level.height + rim,
  );
  cells.requireRoom();
  const isUnchanged = (layer: TiledLayer, index: number): boolean =>
    keepsSize &&
    exported.at(index)?.name === layer.name &&
    exported[index].checksum === inLayer(layer, () => layerChecksum(layer, cells.gridOf(cells.patchesOf(layer)).cells));
  const changed = tileLayers.filter((layer, index) => !isUnchanged(layer, index));
  const removed = exported.filter(({ name }) => !tileLayers.some((layer) => layer.name === name));
  return [...changed, ...removed].map(({ name }) => name);
}

/** A board has no objects, so each becomes a marker. The board lies in the middle of its map, inside its border. */
function readMarkers({ map, layers, cells: { bounds }, notes }: MapSource, { width, height }: Size): readonly Marker[] {
  const area = {
    x: bounds.x + Math.floor((bounds.width - width) / 2),
    y: bounds.y + Math.floor((bounds.height - height) / 2),
    width,
    height,
  };
  const settings = { cell: { width: map.tilewidth, height: map.tileheight }, layers: [] };
  const objects = layers
    .flatMap(({ layer }) => layer.objects)
    .map((object) => ({
      ...readFigure(object),
      uid: uidOfNumber(object.id ?? 0),
      ...(object.gid && { align: 'bottomleft' as const }),
    }));
  const markers = markersIn(settings, { type: 'objects', id: 'markers', name: '', ...shownLayer, objects }, area);
  if (markers.length < objects.length || objects.some(({ shape }) => shape !== 'point')) {
    notes.push(
      msg(
        'A board holds only markers. Each object on it became one, without its shape, and those outside it were left out.',
      ),
    );
  }
  return identifyMarkers(markers);
}
