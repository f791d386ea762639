import { InputError } from '../errors.ts';
import type { Point, Rect, Size } from '../grid/grid.ts';
import { turnSize, type Orientation } from '../grid/orientation.ts';
import { boundsOf, intersect, isEmpty } from '../grid/rect.ts';
import { requireCellCount } from '../limits.ts';
import { msg } from '../messages.ts';
import type { PackContext } from './context.ts';
import type { Scope } from './kind.ts';
import type { LevelEdit } from './level-edit.ts';
import { cellCount, requireLevelSize } from './level.ts';
import type { Level } from './model.ts';
import { reframed, turned } from './reframe.ts';

/** Lets the level's kind repair `area` after cells were pasted, moved or cleared. */
export function repair(edit: LevelEdit, area: Rect, context: PackContext, scope?: Scope): void {
  const inside = intersect(area, boundsOf(edit.level));
  if (!isEmpty(inside)) edit.kind.editing.repair?.(edit, inside, context, scope);
}

/** Resizes the level to `frame`, which is given in its current cell coordinates. */
export function reframeLevel(edit: LevelEdit, frame: Rect, context: PackContext): void {
  const { level } = edit;
  requireLevelSize(edit.kind, frame);
  requireCellCount(cellCount({ ...level, width: frame.width, height: frame.height }));
  replaceContent(edit, reframed(edit.kind, level, frame));
  repair(edit, { ...boundsOf(level), x: -frame.x, y: -frame.y }, context);
}

export function turnLevel(edit: LevelEdit, orientation: Orientation): void {
  requireLevelSize(edit.kind, turnSize(edit.level, orientation));
  replaceContent(edit, turned(edit.kind, edit.level, orientation));
}

/** The frame that resizes a level. `anchor` runs from 0, 0, the top left, to 1, 1. */
export function anchoredFrame(level: Size, { width, height }: Size, anchor: Point): Rect {
  const x = Math.trunc((level.width - width) * anchor.x);
  return { x, y: Math.trunc((level.height - height) * anchor.y), width, height };
}

function replaceContent(edit: LevelEdit, { kind, width, height, settings, planes, markers, unread }: Level): void {
  if (unread)
    throw new InputError(msg('the cells of a level of the unknown kind "{kind}" cannot be changed', { kind }));
  edit.update({ width, height, settings, planes, markers });
}
