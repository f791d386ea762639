import { findSheet } from '../../../shared/autotile/sheet-tiles.ts';
import { tileSizeOf } from '../../../shared/autotile/tile-data.ts';
import { tileRef } from '../../../shared/autotile/tile-ref.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOfPoints } from '../../../shared/grid/rect.ts';
import { fewestPoints, movedBy, snapsToMiddles, tidy } from '../../../shared/map/editing/object-shapes.ts';
import { cellLayers } from '../../../shared/map/layer-tree.ts';
import { markerLayerOf } from '../../../shared/map/level-objects.ts';
import { newMarker } from '../../../shared/map/markers.ts';
import { distance, minus, ObjectFrame, plus } from '../../../shared/map/object-frame.ts';
import { isIsometric } from '../../../shared/map/object-space.ts';
import { isMarkerType, isWorldType, objectTypeOf } from '../../../shared/map/object-types.ts';
import type { MapObject } from '../../../shared/map/objects.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { nameForNew } from '../../../shared/map/worlds/door-editing.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { EditorSession } from '../../session/session.ts';
import type { Drag, Pointer } from '../tool.ts';
import { addObjects, layerForNewObjects } from './actions.ts';
import { previewDrag, reachOf, scenePointOf, snapOn } from './pointer.ts';
import { objectsOf, type ObjectPreset } from './store.ts';

/** The object that a click here would make, without a uid. A line has the points so far, and then this one. */
export function draftAt(
  session: EditorSession,
  level: MapLevel,
  preset: ObjectPreset,
  pointer: Pointer,
): ObjectFrame | undefined {
  const object = blankObject(session, level, preset);
  if (!object) return undefined;
  const layer = isMarkerType(preset.type) ? markerLayerOf(level) : layerForNewObjects(session, level);
  const blank = new ObjectFrame(level.settings, layer, object);
  const at = scenePointOf(level, pointer);
  // A box appears with its middle under the pointer.
  const pivot = snapOn(
    session,
    blank,
    plus(at, minus(blank.pivot, blank.centre)),
    pointer,
    snapsToMiddles(object.shape),
  );
  if ('points' in object)
    return blank.with(lineThrough(object, [...objectsOf(session).state.drawn, blank.positionAt(pivot)]));
  return blank.with(movedBy(blank, minus(pivot, blank.pivot)));
}

/** A click makes an object of the usual size, and a drag gives a box its own. A line takes a click for each point. */
export function pressToCreate(
  session: EditorSession,
  level: MapLevel,
  preset: ObjectPreset,
  start: Pointer,
): Drag | undefined {
  const store = objectsOf(session);
  const draft = draftAt(session, level, preset, start);
  if (start.secondary) return void (finishLine(session, level) || store.set({ preset: null }));
  if (!draft) return void session.notify(msg('Choose a tile in the palette first.'));
  const { object } = draft;
  if ('points' in object) return void addPoint(session, level, draft, start);
  const from = draft.positionAt(snapOn(session, draft, scenePointOf(level, start), start));
  return previewDrag(session, level, start, {
    move(at, pointer) {
      const box = boundsOfPoints([tidy(from), tidy(draft.positionAt(snapOn(session, draft, at, pointer)))]);
      const isSized = object.shape !== 'point' && object.shape !== 'tile' && box.width > 0 && box.height > 0;
      store.set({
        preview: [isSized ? draft.with({ ...object, ...box }) : (draftAt(session, level, preset, pointer) ?? draft)],
      });
    },
    end: () => add(session, store.state.preview[0]),
    click: () => add(session, draft),
  });
}

/** Ends the polygon or path that is being drawn, and says whether there was one. */
export function finishLine(session: EditorSession, level: MapLevel): boolean {
  const store = objectsOf(session);
  const { drawn, preset } = store.state;
  const object = preset && blankObject(session, level, preset);
  if (!object || !('points' in object) || drawn.length === 0) return false;
  store.set({ drawn: [] });
  if (drawn.length < fewestPoints(object.shape)) return true;
  add(session, new ObjectFrame(level.settings, layerForNewObjects(session, level), lineThrough(object, drawn)));
  return true;
}

/** A click on the last point, or on a polygon's first, ends the line. */
function addPoint(session: EditorSession, level: MapLevel, draft: ObjectFrame, pointer: Pointer): void {
  const points = draft.outline();
  const [tip] = points.splice(-1);
  const ends = [...points.slice(-1), ...(draft.object.shape === 'polygon' ? points.slice(0, 1) : [])];
  const isEnd = ends.some((end) => distance(end, tip) <= reachOf(level, pointer).line);
  if (isEnd) finishLine(session, level);
  else objectsOf(session).set({ drawn: [...objectsOf(session).state.drawn, tidy(draft.positionAt(tip))] });
}

/** Things of a type and tiles are placed many at a time. After a plain shape, the tool selects again. */
function add(session: EditorSession, frame: ObjectFrame): void {
  addObjects(session, msg('Add object'), [frame]);
  if (frame.object.shape === 'text') objectsOf(session).set({ isTextNew: true });
  if (frame.object.type === undefined && frame.object.shape !== 'tile') objectsOf(session).set({ preset: null });
}

function lineThrough(line: Extract<MapObject, { points: Point[] }>, positions: readonly Point[]): MapObject {
  return { ...line, ...tidy(positions[0]), points: positions.map((position) => tidy(minus(position, positions[0]))) };
}

function blankObject(
  session: EditorSession,
  { settings, markers }: MapLevel,
  { shape, type }: ObjectPreset,
): MapObject | undefined {
  const common = {
    uid: '',
    ...(type !== undefined && { type }),
    name: isWorldType(type) ? nameForNew(type, { settings }) : '',
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    rotation: 0,
  };
  const { cell } = settings;
  if (isMarkerType(type)) return { shape: 'point', ...common, name: newMarker(type, common, markers).name };
  if (shape === 'point') return { shape, ...common };
  if (shape === 'polygon' || shape === 'path') return { shape, ...common, points: [] };
  if (shape === 'text')
    return { shape, ...common, width: 3 * cell.width, height: cell.height, text: t('Text'), style: { wrap: true } };
  if (shape !== 'tile') {
    const typed = objectTypeOf({ shape, ...common }, session.context)?.data;
    const width = isIsometric(settings) ? cell.height : cell.width;
    return { shape, ...common, width: typed?.width || width, height: typed?.height || cell.height };
  }
  const { tile } = objectsOf(session).state;
  const sheet = tile && findSheet(session.context.tilesets, tile.tileset);
  if (!tile || !sheet) return undefined;
  const align = sheet.objectAlignment ?? (isIsometric(settings) ? 'bottom' : 'bottomleft');
  // As large as the same tile is on a layer.
  const isFitted = cellLayers(settings).some(({ tileset, stretch }) => tileset === sheet.id && stretch);
  const size = isFitted ? cell : tileSizeOf(sheet, tileRef(tile.column, tile.row));
  return { shape, ...common, ...size, tile, align };
}
