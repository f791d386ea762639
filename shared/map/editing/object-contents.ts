import { centreOf, localBox, placed } from '../../autotile/figure.ts';
import { freeId } from '../../free-id.ts';
import { middleOf } from '../../grid/geometry.ts';
import { isInside, type Point, type Rect } from '../../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, turnRect, type Orientation } from '../../grid/orientation.ts';
import { cellRect, contains, unionOf } from '../../grid/rect.ts';
import { hasCell } from '../../grid/region.ts';
import { newIn } from '../../new-in.ts';
import { isInScope, type PlacedContents, type Scope } from '../../pack/kind.ts';
import { mapValues } from '../../properties.ts';
import { sumOf } from '../../sum.ts';
import { isEditable, objectLayers } from '../layer-tree.ts';
import { shownLayer, type MapLayer, type ObjectLayer } from '../layers.ts';
import { cellOfObject, isIsometric, pointOfPosition, positionOfPoint, screenOrigin, shiftOf } from '../object-space.ts';
import type { MapObject } from '../objects.ts';
import { geometryOf, type MapLevel, type MapSettings } from '../settings.ts';
import { tileOrientation, withFlippedGrid } from '../turning.ts';
import { reframedPlace, withPlace } from '../worlds/model.ts';
import { copiesFor, setObjects } from './objects.ts';
import type { MapEdit } from './paint.ts';

/** Checking these takes a few milliseconds. */
const OBJECTS_IN_PART = 500;

/** An object is selected, moved and copied with the cell under its middle. */
export const objectContents: PlacedContents<MapSettings> = {
  reframed: (level, frame) => withPlace(reframedSettings(level, frame), reframedPlace(level, frame)),
  turned: (level, orientation) =>
    withObjects(withFlippedGrid(level, orientation), (layer) =>
      layer.objects.map(objectTurner(level, layer, orientation)),
    ),
  tileOrientation,
  *partsToCheck(settings, before) {
    const earlier = before ? objectLayers(before) : [];
    const bare = withObjects(settings, () => []);
    yield bare;
    for (const layer of objectLayers(settings)) {
      const added = newIn(layer.objects, earlier.find(({ id }) => id === layer.id)?.objects);
      for (let start = 0; start < added.length; start += OBJECTS_IN_PART)
        yield withObjects(bare, ({ id }) => (id === layer.id ? added.slice(start, start + OBJECTS_IN_PART) : []));
    }
  },
  count: (settings) => sumOf(objectLayers(settings), ({ objects }) => objects.length),
  bounds: ({ settings }) =>
    unionOf(
      objectLayers(settings).flatMap((layer) =>
        layer.objects.map((object) => cellRect(cellOfObject(settings, layer, object))),
      ),
    ),
  clear(edit, region, scope) {
    const { settings } = edit.level;
    for (const layer of editableLayers(settings, scope)) {
      const kept = layer.objects.filter((object) => {
        const { x, y } = cellOfObject(settings, layer, object);
        return !hasCell(region, x, y);
      });
      if (kept.length < layer.objects.length) setObjects(edit, layer, kept);
    }
  },
  paste(edit, { settings }, region, scope) {
    const picked = editableLayers(settings, scope).flatMap((layer) =>
      layer.objects
        .filter((object) => {
          const { x, y } = cellOfObject(settings, layer, object);
          return hasCell(region, x + region.x, y + region.y) && isInside(edit.level, x + region.x, y + region.y);
        })
        .map((object) => ({ layer, object })),
    );
    if (picked.length === 0) return;
    const move = (point: Point): Point => {
      const { x, y } = positionOfPoint(settings, point);
      return tidy(pointOfPosition(edit.level.settings, { x: x + region.x, y: y + region.y }));
    };
    const copies = copiesFor(
      edit.level,
      picked.map(({ object }) => moved(object, move)),
    );
    for (const source of new Set(picked.map(({ layer }) => layer))) {
      const target = layerToPasteOn(edit, source);
      setObjects(edit, target, [...target.objects, ...copies.filter((_, index) => picked[index].layer === source)]);
    }
  },
};

function editableLayers(settings: MapSettings, scope?: Scope): ObjectLayer[] {
  return objectLayers(settings).filter((layer) => isEditable(settings, layer) && isInScope(scope, layer.id));
}

/** The layer of the same id or name. A map that has none gets one. */
function layerToPasteOn(edit: MapEdit, { id, name }: ObjectLayer): ObjectLayer {
  const { settings } = edit.level;
  const open = editableLayers(settings);
  const found = open.find((layer) => layer.id === id) ?? open.find((layer) => layer.name === name);
  if (found) return found;
  const taken = new Set(settings.layers.map((layer) => layer.id));
  const added: ObjectLayer = { type: 'objects', id: freeId(id, taken), name, ...shownLayer, objects: [] };
  edit.update({ settings: { ...settings, layers: [...settings.layers, added] } });
  return added;
}

function withObjects(settings: MapSettings, objectsOf: (layer: ObjectLayer) => MapObject[]): MapSettings {
  if (objectLayers(settings).length === 0) return settings;
  const layers = settings.layers.map((layer) =>
    layer.type === 'objects' ? { ...layer, objects: objectsOf(layer) } : layer,
  );
  return { ...settings, layers };
}

/** Objects on cells that are cut off are removed. Those that were already outside the level are kept. */
function reframedSettings(level: MapLevel, frame: Rect): MapSettings {
  const { settings } = level;
  const framed = withGridFrom(withBlocksFrom(settings, frame), frame);
  const [first, origin] = [middleOf(frame), middleOf({ x: 0, y: 0 })];
  const shift = minus(pointOfPosition(settings, first), pointOfPosition(framed, origin));
  const withMovedObjects = withObjects(framed, (layer) =>
    layer.objects
      .filter((object) => {
        const { x, y } = cellOfObject(settings, layer, object);
        return contains(frame, x, y) || !isInside(level, x, y);
      })
      .map((object) => (shift.x || shift.y ? moved(object, (point) => tidy(minus(point, shift))) : object)),
  );
  if (!settings.layers.some(({ type }) => type === 'image')) return withMovedObjects;
  // An image stays on the same cells, even if its origin has moved.
  const pixels = minus(
    minus(geometryOf(settings).toPixels(first, settings.cell), screenOrigin(level)),
    minus(geometryOf(framed).toPixels(origin, settings.cell), screenOrigin({ ...level, ...frame, settings: framed })),
  );
  const withMovedImage = (layer: MapLayer): MapLayer =>
    layer.type === 'image' && (pixels.x || pixels.y)
      ? { ...layer, offset: tidy(minus(layer.offset ?? { x: 0, y: 0 }, pixels)) }
      : layer;
  return { ...withMovedObjects, layers: withMovedObjects.layers.map(withMovedImage) };
}

/** Rules depend on block coordinates, so the blocks keep their coordinates. */
function withBlocksFrom(settings: MapSettings, first: Point): MapSettings {
  if ((first.x === 0 && first.y === 0) || !settings.layers.some(({ type }) => type === 'rules')) return settings;
  const layers = settings.layers.map((layer): MapLayer => {
    if (layer.type !== 'rules') return layer;
    const { origin: { x, y } = { x: 0, y: 0 }, ...rest } = layer;
    const origin = { x: x + first.x, y: y + first.y };
    return origin.x || origin.y ? { ...rest, origin } : rest;
  });
  return { ...settings, layers };
}

/** The same rows stay shifted, and an infinite map keeps its cell coordinates. */
function withGridFrom(settings: MapSettings, first: Point): MapSettings {
  const { grid, origin } = settings;
  let result = origin ? { ...settings, origin: { ...origin, x: origin.x + first.x, y: origin.y + first.y } } : settings;
  if (grid && 'staggerAxis' in grid && first[grid.staggerAxis] % 2 !== 0) {
    result = { ...result, grid: { ...grid, staggerIndex: grid.staggerIndex === 'odd' ? 'even' : 'odd' } };
  }
  return result;
}

/** Points in its properties move with it. */
export function moved(object: MapObject, move: (point: Point) => Point): MapObject {
  const properties = object.properties?.map((property) =>
    mapValues(property, (typed) =>
      typed.type === 'point' && typed.value ? { ...typed, value: move(typed.value) } : typed,
    ),
  );
  return { ...object, ...move({ x: object.x, y: object.y }), ...(properties && { properties }) };
}

function objectTurner(level: MapLevel, layer: ObjectLayer, orientation: Orientation): (object: MapObject) => MapObject {
  const { settings } = level;
  const flipped = withFlippedGrid(level, orientation);
  const shift = shiftOf(settings, layer);
  const move = (point: Point): Point => {
    const position = positionOfPoint(settings, { x: point.x + shift.x, y: point.y + shift.y });
    return tidy(
      minus(pointOfPosition(flipped, turnRect({ ...position, width: 0, height: 0 }, level, orientation)), shift),
    );
  };
  const [swaps, flipsX, flipsY] = [FLIP_DIAGONAL, FLIP_X, FLIP_Y].map((bit) => (orientation & bit) !== 0);
  const isMirror = (swaps !== flipsX) !== flipsY;
  // A shape that covers whole cells still does so after non-square cells are rotated.
  const aspect = settings.grid ? 1 : settings.cell.width / settings.cell.height;
  const turnLocal = (point: Point): Point => {
    const { x, y } = swaps ? { x: point.y * aspect, y: point.x / aspect } : point;
    return tidy({ x: flipsX ? -x : x, y: flipsY ? -y : y });
  };

  return (before) => {
    const object = { ...moved(before, move), rotation: isMirror ? 0 - before.rotation : before.rotation };
    const centred = (figure: MapObject): MapObject => {
      const { x, y, width, height } = localBox(figure);
      const at = { ...figure, ...move(centreOf(before)) };
      return { ...figure, ...tidy(placed(at, { x: -x - width / 2, y: -y - height / 2 })) };
    };
    if ('points' in object) return { ...object, points: object.points.map(turnLocal) };
    if (object.shape === 'text') return centred(object);
    if (object.shape !== 'tile') {
      const { x, y } = turnLocal({ x: object.width, y: object.height });
      return centred({ ...object, width: Math.abs(x), height: Math.abs(y) });
    }
    // On an isometric map a picture stays upright, on the cell that it stood on.
    if (isIsometric(settings)) {
      const half = { x: settings.cell.height / 2, y: settings.cell.height / 2 };
      const foot = move(minus(before, half));
      return { ...object, rotation: before.rotation, x: foot.x + half.x, y: foot.y + half.y };
    }
    const { flipX = false, flipY = false, ...unflipped } = object;
    return centred({
      ...unflipped,
      rotation: swaps ? (object.rotation + 90) % 360 : object.rotation,
      ...(flipX !== (swaps ? flipsY : flipsX) && { flipX: true }),
      ...(flipY !== (swaps ? !flipsX : flipsY) && { flipY: true }),
    });
  };
}

function minus(point: Point, other: Point): Point {
  return { x: point.x - other.x, y: point.y - other.y };
}

/** Rounds away floating-point error. */
function tidy({ x, y }: Point): Point {
  return { x: Math.round(x * 1e6) / 1e6 + 0, y: Math.round(y * 1e6) / 1e6 + 0 };
}
