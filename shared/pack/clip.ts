import { deepEqual } from 'fast-equals';
import { cellAt, type Grid, type Point, type Rect } from '../grid/grid.ts';
import { turnGrid, type Orientation } from '../grid/orientation.ts';
import { boundsOf, contains, forEachCell } from '../grid/rect.ts';
import { hasCell, spansOf, type Region } from '../grid/region.ts';
import { nextId } from './ids.ts';
import { isInScope, type LevelFormat, type Scope } from './kind.ts';
import { legendOf, legendValue } from './legend.ts';
import type { LevelEdit } from './level-edit.ts';
import type { Level, Marker } from './model.ts';
import { optionalPlane, type PlaneSpec } from './plane.ts';
import { reframed, turned } from './reframe.ts';
import { identifyMarkers } from './uids.ts';

/**
 * Copied cells: a small level, and the region of it that is selected. The region's position is the source or the paste
 * target.
 */
export interface Clip {
  kind: LevelFormat;
  level: Level;
  region: Region;
  scope?: Scope;
  /** The cells of the region that hold something. If it is set, pasting the other cells erases nothing. */
  filled?: Grid;
}

export function copyClip(kind: LevelFormat, level: Level, region: Region, scope?: Scope): Clip {
  return { kind, level: reframed(kind, level, region), region, scope };
}

export function moveClip(clip: Clip, { x, y }: Point): Clip {
  return { ...clip, region: { ...clip.region, x, y } };
}

/** Turns a clip about its middle. Four quarter turns bring it back to where it was. */
export function turnClip({ kind, level, region, scope, filled }: Clip, orientation: Orientation): Clip {
  const mask = turnGrid(region, orientation);
  const x = region.x + Math.trunc((region.width - mask.width) / 2);
  const y = region.y + Math.trunc((region.height - mask.height) / 2);
  return {
    kind,
    level: turned(kind, level, orientation),
    region: { ...mask, x, y },
    scope,
    filled: filled && turnGrid(filled, orientation),
  };
}

export function clearRegion(edit: LevelEdit, region: Region, scope?: Scope): void {
  const spans = spansOf(region);
  for (const spec of unlockedPlanes({ kind: edit.kind, level: edit.level, scope })) {
    for (const span of spans) edit.fill(spec.name, onLattice(span, spec), spec.empty ?? 0);
  }
  if (scope?.markers ?? true) removeMarkers(edit, region);
  edit.kind.contents?.clear(edit, region, scope);
}

/** The planes of `target` that the clip has values for. */
export function sharedPlanes(target: Omit<Clip, 'region'>, clip: Clip): PlaneSpec[] {
  const offered = unlockedPlanes(clip);
  const meaning = ({ name, values, vocabulary, onVertices }: PlaneSpec): unknown => ({
    name,
    values,
    vocabulary,
    onVertices,
  });
  return unlockedPlanes(target).filter((spec) => offered.some((other) => deepEqual(meaning(other), meaning(spec))));
}

/** What falls outside the level is left out. */
export function pasteClip(edit: LevelEdit, clip: Clip): void {
  const { level, region, scope } = clip;
  pasteCells(edit, clip);
  if (level.kind !== edit.level.kind) return;
  if (scope?.markers ?? true) pasteMarkers(edit, clip);
  edit.kind.contents?.paste(edit, level, region, scope);
}

/** Without the markers and objects that lie on them. */
export function pasteCells(edit: LevelEdit, clip: Clip): void {
  const { level, region, filled } = clip;
  const spans = spansOf({ ...region, ...filled }, boundsOf(edit.level));
  for (const spec of sharedPlanes(edit, clip)) {
    const source = optionalPlane(level, spec.name);
    for (const area of spans.map((span) => onLattice(span, spec))) {
      if (!source) edit.fill(spec.name, area, spec.empty ?? 0);
      else if (spec.legend) pasteEntries(edit, clip, { name: spec.name, legend: spec.legend, area });
      else {
        edit.write(spec.name, area, ({ width, cells }) => {
          for (let y = area.y; y < area.y + area.height; y++) {
            const start = (y - region.y) * source.width + area.x - region.x;
            cells.set(source.cells.subarray(start, start + area.width), y * width + area.x);
          }
        });
      }
    }
  }
}

/** Each level numbers its legend in its own way, so the entries are pasted and not their numbers. */
function pasteEntries(
  edit: LevelEdit,
  { level, region }: Clip,
  { name, legend, area }: { name: string; legend: string; area: Rect },
): void {
  const entries = legendOf(level, legend);
  forEachCell(area, (x, y) => {
    const entry = entries[cellAt(level.planes[name], x - region.x, y - region.y) - 1];
    edit.set(name, x, y, entry === undefined ? 0 : legendValue(edit, legend, entry));
  });
}

function pasteMarkers(edit: LevelEdit, { level, region }: Clip): void {
  removeMarkers(edit, region);
  const present = new Set(edit.level.markers.map(({ name }) => name));
  const names = new Set([...present, ...level.markers.map(({ name }) => name)]);
  const freeName = (wanted: string): string => {
    const name = wanted && present.has(wanted) ? nextId(wanted, names) : wanted;
    names.add(name);
    return name;
  };
  const added = level.markers
    .map((marker) => ({ ...marker, x: marker.x + region.x, y: marker.y + region.y }))
    .filter(({ x, y }) => hasCell(region, x, y) && contains(boundsOf(edit.level), x, y))
    .map((marker) => ({ ...marker, name: freeName(marker.name) }));
  if (added.length === 0) return;
  // A marker that is moved keeps its place in the list, because the order decides which start the player uses.
  const places = new Map(edit.original.markers.map(({ uid }, index) => [uid, index]));
  const placeOf = ({ uid }: Marker): number => places.get(uid) ?? places.size;
  edit.update({
    markers: identifyMarkers([...edit.level.markers, ...added]).toSorted((a, b) => placeOf(a) - placeOf(b)),
  });
}

function removeMarkers(edit: LevelEdit, region: Region): void {
  const markers = edit.level.markers.filter(({ x, y }) => !hasCell(region, x, y));
  if (markers.length < edit.level.markers.length) edit.update({ markers });
}

function unlockedPlanes({ kind, level, scope }: Omit<Clip, 'region'>): PlaneSpec[] {
  return kind.planes(level.settings).filter(({ locked, layer }) => !locked && isInScope(scope, layer));
}

/** On a vertex plane, a cell includes all four of its corners. */
function onLattice(cells: Rect, { onVertices }: PlaneSpec): Rect {
  return onVertices ? { ...cells, width: cells.width + 1, height: cells.height + 1 } : cells;
}
