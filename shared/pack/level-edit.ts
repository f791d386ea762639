import { cellAt, type Rect } from '../grid/grid.ts';
import { boundsOf, cellRect, intersect, isEmpty } from '../grid/rect.ts';
import { CellDiff } from './cell-diff.ts';
import type { LevelKind } from './kind.ts';
import { withDeclaredPlanes, type LevelOptions } from './level.ts';
import type { Level, Plane, WritablePlane } from './model.ts';
import { createPlane, optionalPlane, type PlaneSpec } from './plane.ts';
import { identifyMarkers } from './uids.ts';

/** The only way to change a level. It records what it overwrites, so no feature writes its own undo. */
export class LevelEdit<Settings = unknown> {
  private current: Level<Settings>;
  private diffs = new Map<Plane, CellDiff>();
  private dirty: Rect[] = [];
  private specs?: { settings: Settings; all: readonly PlaneSpec[] };

  constructor(
    readonly kind: LevelKind<Settings>,
    readonly original: Level<Settings>,
  ) {
    this.current = original;
  }

  /** The level with the changes so far. */
  get level(): Level<Settings> {
    return this.current;
  }

  /** Replaces fields. Planes follow the settings: new ones start empty, and undeclared ones are removed. */
  update(fields: Omit<LevelOptions<Settings>, 'uid'>): void {
    const markers = fields.markers ? identifyMarkers(fields.markers) : this.current.markers;
    const level = { ...this.current, ...fields, uid: this.current.uid, markers };
    this.markMarkers(level);
    this.current = fields.settings || fields.planes ? withDeclaredPlanes(this.kind, level) : level;
  }

  get(plane: string, x: number, y: number): number {
    const existing = optionalPlane(this.current, plane);
    return existing ? cellAt(existing, x, y) : (this.specOf(plane).empty ?? 0);
  }

  set(plane: string, x: number, y: number, value: number): void {
    this.fill(plane, { x, y, width: 1, height: 1 }, value);
  }

  /** Cells outside the plane are ignored. */
  fill(plane: string, area: Rect, value: number): void {
    if (!optionalPlane(this.current, plane) && value === (this.specOf(plane).empty ?? 0)) return;
    this.write(plane, area, ({ width, cells }, clipped) => {
      for (let y = clipped.y; y < clipped.y + clipped.height; y++) {
        cells.fill(value, y * width + clipped.x, y * width + clipped.x + clipped.width);
      }
    });
  }

  /** Lets `writer` change a plane in place, anywhere inside `area`, which is first clipped to the plane. */
  write(name: string, area: Rect, writer: (plane: WritablePlane, area: Rect) => void): void {
    // The one place where a level's cells become writable.
    const plane = (optionalPlane(this.current, name) ?? this.addPlane(name)) as WritablePlane;
    const clipped = intersect(area, boundsOf(plane));
    if (isEmpty(clipped)) return;
    const diff = this.diffs.get(plane) ?? new CellDiff(plane);
    this.diffs.set(plane, diff);
    diff.remember(clipped);
    this.dirty.push(clipped);
    this.current = { ...this.current };
    writer(plane, clipped);
  }

  /** Where cells, vertices or markers changed since the last call. */
  takeDirty(): Rect[] {
    return this.dirty.splice(0);
  }

  /** Puts everything back. The edit can then be used again. */
  revert(): void {
    this.dirty = this.dirty.concat([...this.diffs.values()].flatMap((diff) => diff.swap()));
    this.diffs = new Map();
    this.markMarkers(this.original);
    this.current = this.original;
  }

  /** Takes this edit's changes out of a copy of a plane. */
  revertCopy(plane: Plane, copy: WritablePlane): void {
    this.diffs.get(plane)?.restoreInto(copy);
  }

  /** The cells that really changed. */
  finish(): CellDiff[] {
    return [...this.diffs.values()].filter((diff) => diff.prune());
  }

  private markMarkers(next: Level): void {
    if (next.markers === this.current.markers) return;
    const changed = new Set(this.current.markers);
    for (const marker of next.markers) if (!changed.delete(marker)) changed.add(marker);
    for (const marker of changed) this.dirty.push(cellRect(marker));
  }

  private addPlane(name: string): Plane {
    const plane = createPlane(this.specOf(name), this.current);
    this.update({ planes: { ...this.current.planes, [name]: plane } });
    return plane;
  }

  private specOf(name: string): PlaneSpec {
    const { settings } = this.current;
    if (!this.specs || this.specs.settings !== settings) this.specs = { settings, all: this.kind.planes(settings) };
    const spec = this.specs.all.find((candidate) => candidate.name === name);
    if (!spec) throw new Error(`A ${this.kind.name} level has no plane "${name}"`);
    return spec;
  }
}
