import { skinPieces, type Skin } from './skin.ts';
import type { Tileset } from './tileset.ts';

function builtInSkin(id: string, name: string): Skin {
  const sprite = (file: string): { image: string } => ({ image: `skins/${id}/${file}` });
  return {
    type: 'skin',
    id,
    name,
    cell: 128,
    pieces: skinPieces((index) => sprite(`gride${index}`)),
    floor: { type: 'checker', squares: [sprite('floor0'), sprite('floor1')] },
  };
}

export const defaultSkin: Skin = builtInSkin('garden', 'Garden');

export const builtInSkins: readonly Skin[] = [defaultSkin, builtInSkin('twilight', 'Twilight')];

/** The built-in skins, then the pack's own. One of the pack's with a built-in id takes its place. */
export function listSkins(tilesets: readonly Tileset[]): Skin[] {
  const skins = [...builtInSkins, ...tilesets.filter((tileset) => tileset.type === 'skin')];
  return [...new Map(skins.map((skin) => [skin.id, skin])).values()];
}

export function findSkin(id: string, tilesets: readonly Tileset[]): Skin | undefined {
  return listSkins(tilesets).find((skin) => skin.id === id);
}
