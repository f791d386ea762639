import { NO_TERRAIN } from '../../autotile/sheet.ts';
import { InputError } from '../../errors.ts';
import { boundsOf } from '../../grid/rect.ts';
import { fullRegion } from '../../grid/region.ts';
import { pasteCells } from '../../pack/clip.ts';
import type { PackContext } from '../../pack/context.ts';
import { mapFormat } from '../format.ts';
import { membersOf } from '../layer-tree.ts';
import { isCellLayer, type Layer, type MapLayer, type ObjectLayer } from '../layers.ts';
import { shiftOf } from '../object-space.ts';
import { paintedOf } from '../planes.ts';
import type { MapSettings } from '../settings.ts';
import { obstacleOn } from './brushes.ts';
import { convertLayer, filledCells, whyNotHeld } from './convert-layer.ts';
import { removeLayer } from './layers.ts';
import { moved } from './object-contents.ts';
import { setObjects } from './objects.ts';
import { LayerPainter, type MapEdit } from './paint.ts';

/** The next layer down in the same group, if both hold cells or both hold objects. */
export function layerToMergeInto(settings: MapSettings, upper: MapLayer): MapLayer | undefined {
  const members = membersOf(settings, upper.group);
  const lower = members.slice(0, Math.max(0, members.indexOf(upper))).at(-1);
  if (!lower) return undefined;
  const areAlike = isCellLayer(upper) ? isCellLayer(lower) : upper.type === 'objects' && lower.type === 'objects';
  return areAlike ? lower : undefined;
}

/** Moves all of `upper` onto `lower`, and removes it. Returns how many of the lower layer's tiles were covered. */
export function mergeLayers(edit: MapEdit, upper: MapLayer, lower: MapLayer, context: PackContext): number {
  for (const layer of [upper, lower]) {
    const obstacle = obstacleOn(edit.level.settings, layer);
    if (obstacle) throw new InputError(obstacle);
  }
  const covered = isCellLayer(upper) && isCellLayer(lower) ? mergeCells(edit, upper, lower, context) : 0;
  if (upper.type === 'objects' && lower.type === 'objects') mergeObjects(edit, upper, lower);
  removeLayer(edit, upper.id);
  return covered;
}

function mergeObjects(edit: MapEdit, upper: ObjectLayer, lower: ObjectLayer): void {
  const [from, to] = [upper, lower].map((layer) => shiftOf(edit.level.settings, layer));
  const objects = upper.objects.map((object) =>
    moved(object, ({ x, y }) => ({ x: x + (from.x - to.x), y: y + (from.y - to.y) })),
  );
  setObjects(edit, lower, [...lower.objects, ...objects]);
}

function mergeCells(edit: MapEdit, upper: Layer, lower: Layer, context: PackContext): number {
  const { level } = edit;
  const sheets = [...(level.settings.sheets ?? [])];
  // Corners without terrain must stay so, to let those of the lower layer through.
  const seeThrough = lower.type === 'corner' ? { ...lower, empty: NO_TERRAIN } : lower;
  const planes = convertLayer(upper, seeThrough, { source: level, context, sheets });
  if (!planes) throw new InputError(whyNotHeld(upper, lower));
  if (lower.type === 'corner') {
    const [over, under] = [planes[lower.id], paintedOf(level, lower)];
    const showing = (terrain: number, index: number): number =>
      terrain === NO_TERRAIN ? (under?.cells[index] ?? lower.empty) : terrain;
    planes[lower.id] = { ...over, cells: Uint8Array.from(over.cells, showing) };
  }
  const merged = { ...level, planes, settings: { ...level.settings, sheets } };
  // Rules put tiles on other cells than those that are painted.
  const filled = upper.type === 'rules' ? filledCells(merged, lower) : filledCells(level, upper);
  const below = filledCells(level, lower);
  const scope = { layers: [lower.id], markers: false };
  pasteCells(edit, { kind: mapFormat, level: merged, region: fullRegion(boundsOf(level)), scope, filled });
  if (lower.type !== 'tiles') new LayerPainter(edit, lower, context.tilesets).repair(boundsOf(level));
  return lower.type === 'tiles' ? below.cells.reduce((sum, value, index) => sum + (value & filled.cells[index]), 0) : 0;
}
