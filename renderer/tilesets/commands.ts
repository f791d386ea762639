import { Brush, FolderOpen, Grid2x2Plus, Images, SquareDashed } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { addSkinFromFolder, addSkinFromSheet, addTilesetToPack } from './actions.tsx';
import { removeUnusedArt } from './image-actions.ts';
import { showArtDialog } from './library/ArtDialog.tsx';

const place = { menu: 'Level', group: 'art' } as const;

export const artCommands: readonly Command[] = [
  { ...place, id: 'art.show', label: 'Pack Art…', icon: Images, shortcuts: ['Ctrl+Shift+T'], run: showArtDialog },
  { ...place, id: 'art.addTileset', label: 'Add Tileset…', icon: Grid2x2Plus, run: addTilesetToPack },
  { ...place, id: 'art.addSkinFromFolder', label: 'Add Skin from Folder…', icon: FolderOpen, run: addSkinFromFolder },
  { ...place, id: 'art.addSkinFromSheet', label: 'Add Skin from Sheet…', icon: SquareDashed, run: addSkinFromSheet },
  { ...place, id: 'art.removeUnused', label: 'Remove Unused Art', icon: Brush, run: removeUnusedArt },
];
