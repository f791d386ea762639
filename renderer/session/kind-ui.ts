import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rect } from '../../shared/grid/grid.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Steps } from '../../shared/steps.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';

export interface LevelProps<Settings> {
  /** The level on the canvas. */
  level: Level<Settings>;
  /** The selected levels of its kind, itself included, in pack order. */
  levels: readonly Level<Settings>[];
  /**
   * Changes settings of all of `levels`, as one undo step. To change part of a list or of a nested value, pass a
   * function: it is given each level's own settings.
   */
  change: (label: Localizable, changes: Partial<Settings> | ((own: Settings) => Partial<Settings>)) => void;
  /** Any other change to each of `levels`, as one undo step. */
  editEach: (label: Localizable, apply: (edit: LevelEdit<Settings>) => void) => void;
  /** A change that makes sense only for the level on the canvas, such as moving one of its markers. */
  edit: (label: Localizable, apply: (edit: LevelEdit<Settings>) => void) => void;
}

export interface ReportProps<Settings, Result> extends LevelProps<Settings> {
  report: Result;
  /** The level has changed since the report was made. */
  stale: boolean;
}

export interface OverlayProps<Settings, Result> {
  level: Level<Settings>;
  /** The level's report, while it is current and the designer wants it on the board. */
  report: Result | null;
  /** The cells on screen. */
  visible: Rect;
  /** Screen pixels per cell. */
  zoom: number;
}

/** What the designer is painting with. */
export interface PaintChoice {
  tool: string;
  layer?: string;
  brushId?: string;
}

/** A kind's part of the editor. Its play view is `PlayView.tsx` in the same folder, which the playable pack shares. */
export interface KindUi<Settings = unknown, Result extends Report = Report> {
  icon: LucideIcon;
  Inspector(props: LevelProps<Settings>): ReactNode;
  /** A stroke does not render its panels or its overlay. A part of them that shows cells calls `useDraftLevel`. */
  ignoresCells?: boolean;
  /** Shown in place of the whole inspector while objects are selected. */
  SelectionInspector?(props: { level: Level<Settings> }): ReactNode;
  /** Fills the caches that showing this level reads. A large level gets this first, so that its first render is short. */
  prepare?(level: Level<Settings>, context: PackContext): Steps;
  /** Shown above the brushes. */
  PaletteHeader?(props: LevelProps<Settings>): ReactNode;
  /** Shown below them. */
  PaletteFooter?(props: LevelProps<Settings>): ReactNode;
  /** The dock's Tiles tab. */
  tilePicker?: {
    /** The id of the layer that tiles are picked for. Undefined hides the tab. */
    pickedFor(level: Level<Settings>, choice: PaintChoice): string | undefined;
    titleFor(level: Level<Settings>, choice: PaintChoice): string;
    Panel(props: LevelProps<Settings>): ReactNode;
  };
  /** Elements that float over the canvas. Their parent is positioned, and as large as the canvas. */
  CanvasControls?(props: LevelProps<Settings>): ReactNode;
  /** Konva nodes over the canvas, one unit to a cell. */
  Overlay?(props: OverlayProps<Settings, Result>): ReactNode;
  /** Says what the overlay's marks for this report mean. It is shown beside the button that hides them. */
  OverlayKey?(props: { level: Level<Settings>; report: Result }): ReactNode;
  /** The kind's details in the Analysis panel, beside the verdict. Never shown for an invalid level. */
  Report(props: ReportProps<Settings, Result>): ReactNode;
}
