import type { LucideIcon } from 'lucide-react';
import { msg, translate, type Localizable } from '../../shared/messages.ts';

export const menuLabels = {
  file: msg('File'),
  edit: msg('Edit'),
  layer: msg('Layer'),
  objects: msg('Objects'),
  level: msg('Level'),
  tools: msg('Tools'),
  palette: msg('Palette'),
  view: msg('View'),
  language: msg('Language'),
  play: msg('Play'),
  help: msg('Help'),
} as const;

export type MenuId = keyof typeof menuLabels;

/** The menus that stand inside another. */
export const parentMenus: Readonly<Partial<Record<MenuId, MenuId>>> = { palette: 'tools', language: 'view' };

/** How a command appears in menus, tooltips, the command palette and the shortcut sheet. */
export interface CommandLook {
  /** Such as `file.save`. */
  id: string;
  label: Localizable;
  menu: MenuId;
  /** Commands of one group stand together, in table order, between separators. */
  group: string;
  icon?: LucideIcon;
  /** Such as `Ctrl+Shift+S`, `F5` or `[`. Ctrl is Command on a Mac. The first one is shown. */
  shortcuts?: readonly string[];
  /** While it is enabled, it has priority over other commands with the same key. */
  takesKeyFirst?: boolean;
  /** Its key may be held down. */
  repeats?: boolean;
}

/** One thing that the user can do to a target, such as the editor's session or a running game. */
export interface Command<Target> extends CommandLook {
  enabled?: (target: Target) => boolean;
  checked?: (target: Target) => boolean;
  /** What it would act on now, for its tooltip. */
  detail?: (target: Target) => Localizable | undefined;
  run: (target: Target) => unknown;
}

/** A row of the shortcut sheet for something that is not a command, such as a drag. */
export type GestureHelp = readonly [label: Localizable, keys: Localizable];

/** Adapts commands to another target type. They are disabled while `find` returns null. */
export function retarget<Outer, Inner>(
  commands: readonly Command<Inner>[],
  find: (outer: Outer) => Inner | null,
): Command<Outer>[] {
  const through =
    <Result>(use: (inner: Inner) => Result, otherwise: Result) =>
    (outer: Outer): Result => {
      const inner = find(outer);
      return inner === null ? otherwise : use(inner);
    };
  return commands.map(({ enabled = () => true, checked, detail, run, ...look }) => ({
    ...look,
    enabled: through(enabled, false),
    checked: checked && through(checked, false),
    detail: detail && through(detail, undefined),
    run: through(run, undefined),
  }));
}

/** Commands may share a key. It goes to the first enabled one, unless another has `takesKeyFirst`. */
export function commandForShortcut<Found extends CommandLook>(
  commands: readonly Found[],
  shortcut: string,
  isEnabled: (command: Found) => boolean,
): Found | undefined {
  const willing = commands.filter((command) => command.shortcuts?.includes(shortcut) && isEnabled(command));
  return willing.find(({ takesKeyFirst }) => takesKeyFirst) ?? willing.at(0);
}

/** The label without its trailing ellipsis, for places that are not menus. */
export function nameOf({ label }: CommandLook): string {
  return translate(label).replace('…', '');
}
