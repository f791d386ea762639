import { countOutside } from '../../shared/autotile/layouts/slots.ts';
import { slotsIn } from '../../shared/autotile/sheet-tiles.ts';
import { count } from '../../shared/words.ts';
import { useArt } from '../art/store.ts';
import { useDocument, useImageFiles, useSession } from '../session/context.ts';
import { editTileset } from './actions.tsx';
import { relinkFolder, relinkImage } from './image-actions.ts';

export interface ArtProblem {
  message: string;
  fixes: { label: string; run: () => Promise<void> }[];
}

/** What is wrong with the pack's own art, whichever level is open. */
export function useArtProblems(): ArtProblem[] {
  const session = useSession();
  const images = useDocument(({ pack }) => pack.images);
  const files = useImageFiles((state) => state.files);
  const art = useArt();

  const lost = images.filter(({ path }) => files.get(path)?.failure);
  const all = lost.length > 1 ? [{ label: 'Find all in a folder…', run: () => relinkFolder(session, lost) }] : [];
  const unreadable = lost.map((image, index) => ({
    message: `An image cannot be shown: ${files.get(image.path)?.failure}`,
    fixes: [...(index === 0 ? all : []), { label: 'Relink…', run: () => relinkImage(session, image) }],
  }));

  const tooSmall = art.tilesets.flatMap((sheet) => {
    if (sheet.type !== 'sheet') return [];
    const bitmap = art.bitmap(sheet.image);
    const outside = bitmap ? countOutside(sheet, slotsIn(sheet, bitmap)) : 0;
    const message = `The image of “${sheet.name}” is too small: its sets use ${count(outside, 'tile')} beyond it.`;
    return outside ? [{ message, fixes: [{ label: 'Edit tileset…', run: () => editTileset(session, sheet.id) }] }] : [];
  });

  return [...unreadable, ...tooSmall];
}
