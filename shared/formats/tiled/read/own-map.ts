import { boundsOf } from '../../../grid/rect.ts';
import type { MapLayer } from '../../../map/layers.ts';
import type { MapLevel } from '../../../map/settings.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { MARKERS } from '../own-data.ts';
import { defined, kept, without } from '../rest.ts';
import { numberingOf } from '../write/numbering.ts';
import { markersIn } from './markers.ts';

/** Fields that depend only on how the map was saved. Each export sets them again. */
const MAP_SAVING = ['version', 'tiledversion', 'compressionlevel', 'nextlayerid', 'nextobjectid', '$syntax', '$name'];
const LAYER_SAVING = ['encoding', 'compression', 'imagewidth', 'imageheight'];

/**
 * Turns a map that Tilewright exported back into its level: restores the markers, and drops the fields that every
 * export writes anyway.
 */
export function asExported(imported: MapLevel, sheets: readonly Sheet[]): MapLevel {
  const level = withMarkers(imported);
  const { tiled = {}, tiledSheets, ...settings } = level.settings;
  const layers = settings.layers.map((layer) => ({
    ...without(layer, ['tiled']),
    ...kept(without(layer.tiled ?? {}, LAYER_SAVING)),
  })) as MapLayer[];
  const tidied = defined({
    ...settings,
    layers,
    tiledSheets: sheets.some((sheet) => sheet.tiled) ? tiledSheets : undefined,
    ...kept(without(tiled, MAP_SAVING)),
  });
  const plain = {
    ...level,
    settings: defined({
      ...tidied,
      layers: layers.map(unnumbered),
      tiled: undefined,
      ...kept(without(tidied.tiled ?? {}, ['$markers'])),
    }),
  };
  const numbered = { ...level, settings: tidied };
  const [automatic, actual] = [plain, numbered].map((each) => JSON.stringify(numberingOf(each), listMaps));
  return automatic === actual ? plain : numbered;
}

function listMaps(_key: string, value: unknown): unknown {
  return value instanceof Map ? [...value] : value;
}

function unnumbered(layer: MapLayer): MapLayer {
  const fields = defined({ ...layer, tiledId: undefined });
  if (fields.type !== 'objects') return fields;
  return { ...fields, objects: fields.objects.map((object) => defined({ ...object, tiledId: undefined })) };
}

/** The layer stays an object layer if it was given anything in Tiled that markers cannot hold. */
export function withMarkers(level: MapLevel): MapLevel {
  const { settings } = level;
  const layer = settings.layers.findLast(
    ({ type, name, group }) => type === 'objects' && name === MARKERS.name && !group,
  );
  if (layer?.type !== 'objects' || layer.visible || layer.properties || settings.layers.length === 1) return level;
  const markers = markersIn(settings, layer, boundsOf(level));
  const arePlain = layer.objects.every(({ shape, type, tiled }) => shape === 'point' && !type && !tiled?.$instance);
  if (!arePlain || markers.length === 0 || markers.length < layer.objects.length) return level;
  const ids = Object.fromEntries(layer.objects.map(({ uid, tiledId }) => [uid, tiledId]));
  const tiled = { ...settings.tiled, $markers: { layer: layer.tiledId, ids } };
  return {
    ...level,
    markers,
    settings: { ...settings, layers: settings.layers.filter((each) => each !== layer), tiled },
  };
}
