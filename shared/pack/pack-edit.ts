import { deepEqual, shallowEqual } from 'fast-equals';
import type { Rect } from '../grid/grid.ts';
import type { Random } from '../random.ts';
import type { CellDiff } from './cell-diff.ts';
import { contextOf, type PackContext } from './context.ts';
import { measureEdit } from './file-size.ts';
import { kindIn, type LevelKind } from './kind.ts';
import { LevelEdit } from './level-edit.ts';
import type { Level, Pack, Plane } from './model.ts';
import { randomUid } from './uids.ts';

/** Where cells changed, by level id. */
export type DirtyCells = Map<string, Rect[]>;

export interface LevelDiff {
  levelId: string;
  cells: CellDiff;
}

/** The changes of one transaction. */
export class PackEdit {
  private current: Pack;
  private levelEdits: LevelEdit[] = [];
  private dirty: DirtyCells = new Map();

  constructor(
    readonly original: Pack,
    readonly kinds: readonly LevelKind[],
    private readonly random: Random,
  ) {
    this.current = original;
  }

  /** The pack with the changes so far. */
  get pack(): Pack {
    return this.current;
  }

  get context(): PackContext {
    return contextOf(this.current);
  }

  /** For a level or a definition that this edit makes. */
  newUid(): string {
    return randomUid(this.random);
  }

  /** Replaces the name, the art, the definitions, or the list of levels. A level itself changes only through `level`. */
  update(fields: Partial<Pack>): void {
    this.current = { ...this.current, ...fields };
  }

  level<Result, Settings = unknown>(id: string, apply: (edit: LevelEdit<Settings>) => Result): Result {
    const { levels } = this.current;
    const index = levels.findIndex((level) => level.id === id);
    if (index < 0) throw new Error(`The pack has no level "${id}"`);
    let edit = this.levelEdits.findLast(({ level }) => level === levels[index]);
    if (!edit) {
      edit = new LevelEdit(kindIn(this.kinds, levels[index]), levels[index]);
      this.levelEdits.push(edit);
    }
    const result = apply(edit as LevelEdit<Settings>);
    if (edit.level !== levels[index]) this.update({ levels: levels.with(index, edit.level) });
    markDirty(this.dirty, edit.level.id, edit.takeDirty());
    return result;
  }

  /** A level of the original pack, with its own cells and none of this edit's changes. */
  copyOriginal(level: Level): Level {
    const copyPlane = (plane: Plane): Plane => {
      const copy = { ...plane, cells: plane.cells.slice() };
      for (const edit of this.levelEdits.toReversed()) edit.revertCopy(plane, copy);
      return copy;
    };
    const planes = Object.entries(level.planes).map(([name, plane]) => [name, copyPlane(plane)] as const);
    return { ...level, planes: Object.fromEntries(planes) };
  }

  takeDirty(): DirtyCells {
    const { dirty } = this;
    this.dirty = new Map();
    return dirty;
  }

  /** Puts everything back. The edit can then be used again. */
  revert(): void {
    for (const edit of this.levelEdits.splice(0).reverse()) {
      edit.revert();
      markDirty(this.dirty, edit.level.id, edit.takeDirty());
    }
    this.current = this.original;
  }

  /** The planes in which cells really changed. */
  writtenPlanes(): Set<Plane> {
    return new Set(this.levelEdits.flatMap((edit) => edit.finish().map(({ plane }) => plane)));
  }

  /** The cells that changed, in order; or null if nothing at all did. */
  finish(): LevelDiff[] | null {
    const diffs = this.levelEdits.flatMap((edit) => {
      const changes = edit.finish();
      measureEdit(edit.kind, edit.original, edit.level, changes);
      return changes.map((cells) => ({ levelId: edit.level.id, cells }));
    });
    return diffs.length === 0 && hasSameFields(this.original, this.current) ? null : diffs;
  }
}

export function markDirty(dirty: DirtyCells, levelId: string, areas: Rect[]): void {
  if (areas.length > 0) dirty.set(levelId, dirty.get(levelId)?.concat(areas) ?? areas);
}

export function hasSameFields(a: Pack, b: Pack): boolean {
  const sameLevel = (first: Level, second: Level): boolean =>
    first === second ||
    (shallowEqual(first.planes, second.planes) && deepEqual({ ...first, planes: null }, { ...second, planes: null }));
  return (
    a.levels.length === b.levels.length &&
    a.levels.every((level, index) => sameLevel(level, b.levels[index])) &&
    deepEqual({ ...a, levels: null }, { ...b, levels: null })
  );
}
