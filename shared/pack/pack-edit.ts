import { deepEqual, shallowEqual } from 'fast-equals';
import type { Rect } from '../grid/grid.ts';
import { kindOf } from '../puzzles/registry.ts';
import type { CellDiff } from './cell-diff.ts';
import { LevelEdit } from './level-edit.ts';
import type { Level, Pack } from './model.ts';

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

  constructor(readonly original: Pack) {
    this.current = original;
  }

  /** The pack with the changes so far. */
  get pack(): Pack {
    return this.current;
  }

  /** Replaces the name, the art, or the list of levels. A level itself changes only through `level`. */
  update(fields: Partial<Pack>): void {
    this.current = { ...this.current, ...fields };
  }

  level<Result, Settings = unknown>(id: string, apply: (edit: LevelEdit<Settings>) => Result): Result {
    const { levels } = this.current;
    const index = levels.findIndex((level) => level.id === id);
    if (index < 0) throw new Error(`The pack has no level "${id}"`);
    let edit = this.levelEdits.findLast(({ level }) => level === levels[index]);
    if (!edit) {
      edit = new LevelEdit(kindOf(levels[index]), levels[index]);
      this.levelEdits.push(edit);
    }
    const result = apply(edit as LevelEdit<Settings>);
    if (edit.level !== levels[index]) this.update({ levels: levels.with(index, edit.level) });
    markDirty(this.dirty, edit.level.id, edit.takeDirty());
    return result;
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

  /** The cells that changed, in order; or null if nothing at all did. */
  finish(): LevelDiff[] | null {
    const diffs = this.levelEdits.flatMap((edit) => edit.finish().map((cells) => ({ levelId: edit.level.id, cells })));
    return diffs.length === 0 && hasSameFields(this.original, this.current) ? null : diffs;
  }
}

export function markDirty(dirty: DirtyCells, levelId: string, areas: Rect[]): void {
  if (areas.length > 0) dirty.set(levelId, dirty.get(levelId)?.concat(areas) ?? areas);
}

function hasSameFields(a: Pack, b: Pack): boolean {
  const sameLevel = (first: Level, second: Level): boolean =>
    first === second ||
    (shallowEqual(first.planes, second.planes) && deepEqual({ ...first, planes: null }, { ...second, planes: null }));
  return (
    a.levels.length === b.levels.length &&
    a.levels.every((level, index) => sameLevel(level, b.levels[index])) &&
    deepEqual({ ...a, levels: null }, { ...b, levels: null })
  );
}
