import type { LucideIcon } from 'lucide-react';

export type MenuName = 'File' | 'Edit' | 'Level' | 'Tools' | 'Tools/Palette' | 'View' | 'Play' | 'Help';

/** One thing that the designer can do. The table of these feeds menus, keys, tooltips and the command palette. */
export interface Command {
  /** Such as `file.save`. */
  id: string;
  label: string;
  menu: MenuName;
  /** Commands of one group stand together, in table order, between separators. */
  group: string;
  icon?: LucideIcon;
  /** Such as `Ctrl+Shift+S`, `F5` or `[`. Ctrl is Command on a Mac. The first one is shown. */
  shortcuts?: readonly string[];
  /** What it needs: nothing, an open pack (the default), or a level on the canvas that is not being played. */
  needs?: 'nothing' | 'pack' | 'canvas';
  /** What it means instead while a text field has the focus. */
  inText?: 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll';
  /** It leaves a stroke in progress open. */
  duringDrag?: boolean;
  /** Its key may be held down. */
  repeats?: boolean;
  enabled?: () => boolean;
  /** What it would act on now, for its tooltip. */
  detail?: () => string | undefined;
  checked?: () => boolean;
  run: () => unknown;
}
