import type { Point, Rect } from '../../../shared/grid/grid.ts';
import type { Snap } from '../../../shared/map/editing/object-shapes.ts';
import { isMap } from '../../../shared/map/format.ts';
import type { ObjectFrame, ShownObject } from '../../../shared/map/object-frame.ts';
import { editableObjects } from '../../../shared/map/object-picking.ts';
import type { MapObject, SheetTile } from '../../../shared/map/objects.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { memoize } from '../../../shared/memoize.ts';
import type { Localizable } from '../../../shared/messages.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { TypedValue } from '../../../shared/properties.ts';
import { storeHook } from '../../session/context.ts';
import { perSession, type EditorSession } from '../../session/session.ts';
import { toolsOf } from '../store.ts';

/** What the next click makes. */
export interface ObjectPreset {
  shape: Exclude<MapObject['shape'], 'capsule'>;
  /** The uid of an object type. */
  type?: string;
}

/** A field that waits for a click on the canvas. */
export interface Picking {
  type: 'object' | 'point';
  field: string;
  /** The uid of the level that holds the field. The click may be in another. */
  levelUid: string;
  apply: (value: TypedValue) => void;
  /** With this, a click that hits no object counts too. */
  applyCell?: (level: MapLevel, cell: Point) => void;
  /** What to tell the designer, in place of the usual words. */
  prompt?: Localizable;
}

export interface ObjectState {
  /** Uids, in the level on the canvas. */
  selected: ReadonlySet<string>;
  /** Null while the tool selects. */
  preset: ObjectPreset | null;
  picking: Picking | null;
  /** Objects as the drag under way would leave them, or some of them if they are many. The pack changes when it ends. */
  preview: readonly ObjectFrame[];
  /** The box that is being dragged to select, or that around very many dragged objects, in the scene's pixels. */
  band: Rect | null;
  /** The positions of a polygon or a path that is being drawn. */
  drawn: readonly Point[];
  snap: Snap;
  showsLabels: boolean;
  /** A text has just been placed, and its words wait to be typed. */
  isTextNew?: boolean;
  /** For new tile objects. */
  tile?: SheetTile;
}

/** More selected objects than this get one box around them all, as their outlines would take seconds to draw. */
export const MOST_OUTLINED = 1000;

export const objectsOf = perSession((session) => {
  const store = session.createStore<ObjectState>({
    selected: new Set(),
    preset: null,
    picking: null,
    preview: [],
    band: null,
    drawn: [],
    snap: 'cell',
    showsLabels: true,
  });
  session.shown.subscribe(({ levelId }, previous) => {
    if (levelId === previous.levelId) return;
    store.set({ selected: new Set(), drawn: [] });
    if (!shownMap(session) && !store.state.picking && toolsOf(session).state.tool === 'objects')
      toolsOf(session).set({ tool: 'brush' });
  });
  session.onPackReplaced(() =>
    store.set({ selected: new Set(), drawn: [], preset: null, picking: null, tile: undefined }),
  );
  toolsOf(session).subscribe(({ tool }, previous) => {
    if (previous.tool === 'objects' && tool !== 'objects')
      store.set({ selected: new Set(), drawn: [], preset: null, picking: null });
  });
  return store;
});

export const useObjects = storeHook(objectsOf);

export function shownMap({ level }: EditorSession): MapLevel | undefined {
  return level && isMap(level) ? level : undefined;
}

/** Several panels ask at every change. */
const selections = memoize((objects: readonly ShownObject[]) =>
  memoize((selected: ReadonlySet<string>) => objects.filter(({ frame }) => selected.has(frame.object.uid))),
);

export function selectedAmong(objects: readonly ShownObject[], selected: ReadonlySet<string>): readonly ShownObject[] {
  return selected.size === 0 ? [] : selections(objects)(selected);
}

export function selectedIn(level: Level, selected: ReadonlySet<string>): readonly ShownObject[] {
  return selected.size === 0 || !isMap(level) ? [] : selectedAmong(editableObjects(level), selected);
}

export function selectedObjects(session: EditorSession): readonly ShownObject[] {
  const level = shownMap(session);
  return level ? selectedIn(level, objectsOf(session).state.selected) : [];
}

/** Also switches to the Objects tool, so that they can be dragged at once. */
export function selectObjects(session: EditorSession, uids: Iterable<string>): void {
  toolsOf(session).set({ tool: 'objects', selection: null });
  objectsOf(session).set({ selected: new Set(uids), preset: null, drawn: [] });
}

export function choosePreset(session: EditorSession, preset: ObjectPreset | null): void {
  toolsOf(session).set({ tool: 'objects', selection: null });
  objectsOf(session).set({ preset, picking: null, drawn: [] });
}
