import { Binary, Grid3x3, Map as MapIcon, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import { zoomBy } from '../camera/camera.ts';
import type { GestureHelp } from '../commands/command.ts';
import { togglePreference } from '../session/command-parts.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { viewportOf } from './viewport.ts';

/** The world view has a camera too. */
const hasCamera = ({ level, isPlaying, shown }: EditorSession): boolean =>
  !isPlaying && (shown.state.view === 'world' || (shown.state.view === 'edit' && level !== undefined && !level.unread));

const zoom = { menu: 'view', group: 'zoom', enabled: hasCamera, duringDrag: true, repeats: true } as const;
const show = { menu: 'view', group: 'show', needs: 'canvas', duringDrag: true } as const;

export const viewCommands: readonly EditorCommand[] = [
  {
    ...zoom,
    id: 'view.zoomIn',
    label: msg('Zoom In'),
    icon: ZoomIn,
    shortcuts: ['Ctrl+=', 'Ctrl++', '=', '+'],
    run: (session) => viewportOf(session).move((camera) => zoomBy(camera, Math.SQRT2)),
  },
  {
    ...zoom,
    id: 'view.zoomOut',
    label: msg('Zoom Out'),
    icon: ZoomOut,
    shortcuts: ['Ctrl+-', '-'],
    run: (session) => viewportOf(session).move((camera) => zoomBy(camera, Math.SQRT1_2)),
  },
  {
    ...zoom,
    id: 'view.fit',
    label: msg('Fit to Window'),
    icon: Maximize,
    shortcuts: ['Ctrl+0', '0'],
    run: (session) => viewportOf(session).fit(),
  },
  {
    ...zoom,
    id: 'view.actualSize',
    label: msg('Actual Size'),
    shortcuts: ['Ctrl+1'],
    run: (session) => viewportOf(session).showActualSize(),
  },
  { ...show, id: 'view.grid', label: msg('Grid'), icon: Grid3x3, shortcuts: ['Ctrl+G'], ...togglePreference('grid') },
  {
    ...show,
    id: 'view.raw',
    label: msg('Raw Mask'),
    icon: Binary,
    shortcuts: ['M'],
    checked: (session) => session.preferences.state.look === 'raw',
    run: ({ preferences }) => preferences.set({ look: preferences.state.look === 'raw' ? 'finished' : 'raw' }),
  },
  {
    ...show,
    id: 'view.minimap',
    label: msg('Minimap'),
    icon: MapIcon,
    shortcuts: ['Shift+M'],
    ...togglePreference('minimap'),
  },
];

/** What the canvas does by itself, outside the command table. */
export const canvasGestures: readonly GestureHelp[] = [
  [msg('Erase'), msg('Right-drag')],
  [msg('Pick a brush'), msg('Alt+Click')],
  [msg('Line from the last point'), msg('Shift+Click')],
  [msg('Pan'), msg('Space+Drag')],
  [msg('Pan'), msg('Middle-drag')],
  [msg('Zoom at the pointer'), msg('Ctrl+Wheel')],
  [msg('Move the cursor'), msg('Arrows')],
  [msg('Move the cursor far'), msg('Shift+Arrows')],
  [msg('Paint at the cursor'), msg('Enter')],
  [msg('Erase at the cursor'), msg('Backspace')],
  [msg('Palette entry'), '1–9'],
];
