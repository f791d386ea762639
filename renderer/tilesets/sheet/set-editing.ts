import type { Findings } from '../../../shared/autotile/detect/findings.ts';
import { dualGrid, layouts, type Layout } from '../../../shared/autotile/layouts/layouts.ts';
import { FIRST_TRANSITION } from '../../../shared/autotile/layouts/place.ts';
import type { Transition } from '../../../shared/autotile/layouts/slots.ts';
import { transitionsOf } from '../../../shared/autotile/layouts/terrains.ts';
import type { Pattern } from '../../../shared/autotile/patterns.ts';
import {
  NO_TERRAIN,
  type AutoSet,
  type CornerSet,
  type CornerTile,
  type Sheet,
} from '../../../shared/autotile/sheet.ts';
import type { Art } from '../../../shared/draw/scene.ts';
import type { Size } from '../../../shared/grid/grid.ts';

/** How a set is filled: from one plain tile of each terrain, by painting on the image, or slot by slot. */
export type Mode = 'find' | 'paint' | 'slots';

/** What the designer is working on in the tileset dialog. */
export interface Focus {
  setId?: string;
  mode: Mode;
  layout: Layout;
  /** Only corner sets have one. */
  transition: Transition;
  /** What a click on the image fills: all the slots of the layout, a copy of the set, or one slot. */
  target?: 'layout' | 'copy' | Pattern;
}

/** What each panel of the tileset dialog works with. */
export interface SetEditing extends Focus {
  sheet: Sheet;
  art: Art;
  set: AutoSet;
  /** The set as it is on `sheet`, without the tiles that lie beyond the image. */
  shown: AutoSet;
  /** The set as levels are painted with it, if they are. Its type and its terrains' order must then stay. */
  painted?: AutoSet;
  findings: Findings;
  /** Found tiles that wait for the designer's answer. They are not in the set. */
  unsure: readonly CornerTile[];
  putSet: (set: AutoSet, findings?: Findings) => void;
  /** Adds a set to the sheet, and selects it. */
  addSet: (set: AutoSet, focus?: Partial<Focus>) => void;
  focus: (fields: Partial<Focus>) => void;
}

export type CornerEditing = SetEditing & { set: CornerSet; shown: CornerSet };

export function isCornerEditing(editing: SetEditing): editing is CornerEditing {
  return editing.set.type === 'corner';
}

/** Prefers a layout that is as wide as the sheet's `slots`. */
export function focusOn(set: AutoSet | undefined, slots?: Size): Focus {
  const suitable = layouts.filter(({ type }) => type === set?.type);
  const layout = suitable.find(({ width }) => width === slots?.width) ?? suitable.at(0) ?? dualGrid;
  if (set?.type !== 'corner') return { setId: set?.id, mode: 'slots', layout, transition: FIRST_TRANSITION };
  const unjoined = { inner: Math.max(0, set.terrains.length - 1), outer: set.terrains.length > 1 ? 0 : NO_TERRAIN };
  return { setId: set.id, mode: 'slots', layout, transition: transitionsOf(set).at(0) ?? unjoined };
}

/** A removal or an undo can take away what was in focus. */
export function refocus(focus: Focus, set: AutoSet): Focus {
  const exists = (terrain: number): boolean =>
    set.type !== 'corner' || terrain === NO_TERRAIN || terrain < set.terrains.length;
  const { setId, layout, transition } = focus;
  const isSound = setId === set.id && layout.type === set.type && exists(transition.inner) && exists(transition.outer);
  return isSound
    ? focus
    : { ...focusOn(set), ...(setId === set.id && layout.type === set.type && { mode: focus.mode }) };
}
