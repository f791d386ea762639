import { Brush, FolderOpen, Grid2x2Plus, Images, SquareDashed } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand } from '../session/session.ts';
import { addSkinFromFolder, addSkinFromSheet, addTilesetToPack } from './actions.tsx';
import { removeUnusedArt } from './image-actions.ts';
import { showArtDialog } from './library/ArtDialog.tsx';

const place = { menu: 'level', group: 'art' } as const;

export const artCommands: readonly EditorCommand[] = [
  { ...place, id: 'art.show', label: msg('Pack Art…'), icon: Images, shortcuts: ['Ctrl+Shift+T'], run: showArtDialog },
  { ...place, id: 'art.addTileset', label: msg('Add Tileset…'), icon: Grid2x2Plus, run: addTilesetToPack },
  {
    ...place,
    id: 'art.addSkinFromFolder',
    label: msg('Add Skin from Folder…'),
    icon: FolderOpen,
    run: addSkinFromFolder,
  },
  {
    ...place,
    id: 'art.addSkinFromSheet',
    label: msg('Add Skin from Sheet…'),
    icon: SquareDashed,
    run: addSkinFromSheet,
  },
  { ...place, id: 'art.removeUnused', label: msg('Remove Unused Art'), icon: Brush, run: removeUnusedArt },
];
