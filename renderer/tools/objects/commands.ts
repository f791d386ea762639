import { BringToFront, Copy, SendToBack, Tag, Trash2 } from 'lucide-react';
import { movedBy } from '../../../shared/map/editing/object-shapes.ts';
import { editableObjects } from '../../../shared/map/object-picking.ts';
import { scenePoint, isIsometric } from '../../../shared/map/object-space.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import type { EditorCommand, EditorSession } from '../../session/session.ts';
import { driverOf } from '../driver.ts';
import { toolsOf } from '../store.ts';
import { deleteSelected, duplicateSelected, editSelected, restackSelected } from './actions.ts';
import { objectsOf, selectedObjects, selectObjects, shownMap } from './store.ts';

/** The part of a command that acts on the map on the canvas. */
export function onMap(
  run: (session: EditorSession, level: MapLevel) => unknown,
  when: (session: EditorSession) => boolean = () => true,
): Pick<EditorCommand, 'needs' | 'enabled' | 'run'> {
  return {
    needs: 'canvas',
    enabled: (session) => shownMap(session) !== undefined && when(session),
    run(session) {
      const level = shownMap(session);
      return level && run(session, level);
    },
  };
}

const hasSelection = (session: EditorSession): boolean => objectsOf(session).state.selected.size > 0;
const isToolActive = (session: EditorSession): boolean => toolsOf(session).state.tool === 'objects';

/** Cancels the latest thing that is in progress. */
function stepBack(session: EditorSession): void {
  const store = objectsOf(session);
  const { picking, drawn, preset } = store.state;
  if (driverOf(session).cancel()) return;
  if (picking) store.set({ picking: null });
  else if (drawn.length > 0) store.set({ drawn: [] });
  else store.set(preset ? { preset: null } : { selected: new Set() });
}

const nudges = [
  { way: 'Left', label: msg('Nudge Objects Left'), x: -1, y: 0 },
  { way: 'Right', label: msg('Nudge Objects Right'), x: 1, y: 0 },
  { way: 'Up', label: msg('Nudge Objects Up'), x: 0, y: -1 },
  { way: 'Down', label: msg('Nudge Objects Down'), x: 0, y: 1 },
];

/** By one step of the snapping. */
function nudge(session: EditorSession, level: MapLevel, { x, y }: { x: number; y: number }): void {
  const { settings } = level;
  const cell = isIsometric(settings) ? { width: settings.cell.height, height: settings.cell.height } : settings.cell;
  const share = { cell: 1, half: 0.5, pixel: 0 }[objectsOf(session).state.snap];
  const step = scenePoint(settings, { x: x * (cell.width * share || 1), y: y * (cell.height * share || 1) });
  editSelected(session, msg('Move objects'), level, (_, frame) => movedBy(frame, step));
}

function restack(session: EditorSession, level: MapLevel, label: Localizable, toFront: boolean): void {
  const frames = selectedObjects(session).map(({ frame }) => frame);
  restackSelected(session, label, level, toFront);
  const sorted = frames.find(({ layer, object }) => object.shape === 'tile' && !layer.keepOrder)?.layer;
  if (sorted) {
    session.notify(
      msg('The layer "{name}" shows lower objects in front. To see the new order, switch on “Draw in list order”.', {
        name: sorted.name,
      }),
    );
  }
}

const stackings = [
  { id: 'objects.toFront', label: msg('Bring Objects to Front'), icon: BringToFront, toFront: true },
  { id: 'objects.toBack', label: msg('Send Objects to Back'), icon: SendToBack, toFront: false },
];

const inMenu = { menu: 'objects', group: 'objects', takesKeyFirst: true } as const;

export const objectCommands: readonly EditorCommand[] = [
  {
    ...inMenu,
    id: 'objects.duplicate',
    label: msg('Duplicate Objects'),
    icon: Copy,
    shortcuts: ['Ctrl+D'],
    ...onMap(duplicateSelected, hasSelection),
  },
  {
    ...inMenu,
    id: 'objects.delete',
    label: msg('Delete Objects'),
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    ...onMap(deleteSelected, hasSelection),
  },
  ...stackings.map(({ toFront, ...look }): EditorCommand => ({
    ...inMenu,
    ...look,
    ...onMap((session, level) => restack(session, level, look.label, toFront), hasSelection),
  })),
  {
    ...inMenu,
    id: 'objects.selectAll',
    label: msg('Select All Objects'),
    shortcuts: ['Ctrl+A'],
    inText: 'selectAll',
    ...onMap(
      (session, level) =>
        selectObjects(
          session,
          editableObjects(level).map(({ frame }) => frame.object.uid),
        ),
      isToolActive,
    ),
  },
  {
    ...inMenu,
    id: 'objects.deselect',
    label: msg('Cancel or Deselect Objects'),
    shortcuts: ['Escape'],
    duringDrag: true,
    ...onMap(stepBack, isToolActive),
  },
  ...nudges.map(({ way, label, ...step }): EditorCommand => ({
    id: `objects.nudge${way}`,
    label,
    menu: 'objects',
    group: 'nudge',
    takesKeyFirst: true,
    shortcuts: [`Ctrl+${way}`],
    repeats: true,
    ...onMap((session, level) => nudge(session, level, step), hasSelection),
  })),
  {
    id: 'objects.labels',
    label: msg('Object Labels'),
    menu: 'objects',
    group: 'view',
    icon: Tag,
    checked: (session) => objectsOf(session).state.showsLabels,
    ...onMap((session) => objectsOf(session).set({ showsLabels: !objectsOf(session).state.showsLabels })),
  },
];
