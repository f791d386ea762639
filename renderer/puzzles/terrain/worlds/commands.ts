import { Earth, Minus, Pencil, Plus, SquareDashed, Trash2 } from 'lucide-react';
import { worldsOf } from '../../../../shared/map/worlds/model.ts';
import { msg } from '../../../../shared/messages.ts';
import { togglePreference } from '../../../session/command-parts.ts';
import type { EditorCommand, EditorSession } from '../../../session/session.ts';
import { shownMap } from '../../../tools/objects/store.ts';
import { addNewMap, deleteWorld, newWorld, placeSelected } from './actions.ts';
import { selectedMaps, shownWorld, worldViewOf } from './store.ts';

const inMenu = { menu: 'level', group: 'world' } as const;

const isInView = (session: EditorSession): boolean => session.isShowing('world');
const showsWorld = (session: EditorSession): boolean => isInView(session) && shownWorld(session) !== undefined;

/** Worlds are offered only where there are maps, so that they are not in the way of a pack of boards. */
export function offersWorlds(session: EditorSession): boolean {
  return shownMap(session) !== undefined || session.shown.state.view === 'world';
}

export const worldCommands: readonly EditorCommand[] = [
  {
    ...inMenu,
    id: 'world.show',
    label: msg('World View'),
    icon: Earth,
    shortcuts: ['F4'],
    enabled: (session) =>
      offersWorlds(session) || (session.level !== undefined && worldsOf(session.context).length > 0),
    checked: isInView,
    run: (session) => session.showView(isInView(session) ? 'edit' : 'world'),
  },
  {
    ...inMenu,
    id: 'world.leave',
    label: msg('Back to the Map'),
    icon: Pencil,
    shortcuts: ['Escape'],
    duringDrag: true,
    enabled: isInView,
    run(session: EditorSession): void {
      const view = worldViewOf(session);
      if (view.state.drag) view.set({ drag: null });
      else session.showView('edit');
    },
  },
  { ...inMenu, id: 'world.new', label: msg('New World'), icon: Plus, enabled: offersWorlds, run: newWorld },
  { ...inMenu, id: 'world.newMap', label: msg('New Map in World'), icon: Plus, enabled: showsWorld, run: addNewMap },
  {
    ...inMenu,
    id: 'world.removeMaps',
    label: msg('Remove from World'),
    icon: Minus,
    shortcuts: ['Delete', 'Backspace'],
    enabled: (session) => isInView(session) && selectedMaps(session).length > 0,
    run: (session) => placeSelected(session, msg('Remove from world'), () => undefined),
  },
  { ...inMenu, id: 'world.delete', label: msg('Delete World'), icon: Trash2, enabled: showsWorld, run: deleteWorld },
  {
    id: 'view.neighbours',
    label: msg('Neighbouring Maps'),
    menu: 'view',
    group: 'show',
    icon: SquareDashed,
    ...togglePreference('neighbours'),
  },
];
