import type { LucideIcon } from 'lucide-react';
import type { Point, Rect } from '../../shared/grid/grid.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Paint } from '../../shared/pack/paint.ts';
import type { EditorSession } from '../session/session.ts';

/** The mouse, a pen or the keyboard's cursor, in cells with their fractions. */
export interface Pointer extends Point {
  /** The right button, which erases. */
  secondary: boolean;
  shift: boolean;
  alt: boolean;
  /** Command on a Mac. */
  ctrl?: boolean;
  /** Screen pixels per cell. */
  zoom?: number;
}

/** A tool between press and release. */
export interface Drag {
  move(pointer: Pointer): void;
  end(): void;
  cancel(): void;
}

/** What a click would paint. */
export interface Intent {
  paint: Paint;
  marks: Rect[];
}

export interface Tool {
  label: Localizable;
  icon: LucideIcon;
  shortcut: string;
  /** For the status bar. */
  hint: Localizable;
  /** It works between two points, so from the keyboard it takes one Enter at each. */
  spans?: boolean;
  /** The levels that it is for; all by default. */
  suits?: (level: Level) => boolean;
  /** It works at any pixel, so the cell under it is not outlined, and it handles Alt itself. */
  ignoresCells?: boolean;
  intent?(session: EditorSession, level: Level, pointer: Pointer): Intent | null;
  /** Returns nothing if the press starts no drag. */
  press(session: EditorSession, level: Level, pointer: Pointer): Drag | undefined;
}

export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}
