import { countOutside } from '../../shared/autotile/layouts/slots.ts';
import { slotsIn } from '../../shared/autotile/sheet-tiles.ts';
import { t } from '../../shared/messages.ts';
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
  const all = lost.length > 1 ? [{ label: t('Find all in a folder…'), run: () => relinkFolder(session, lost) }] : [];
  const unreadable = lost.map((image, index) => ({
    message: t('An image cannot be shown: {cause}', { cause: files.get(image.path)?.failure ?? '' }),
    fixes: [...(index === 0 ? all : []), { label: t('Relink…'), run: () => relinkImage(session, image) }],
  }));

  const tooSmall = art.tilesets.flatMap((sheet) => {
    if (sheet.type !== 'sheet') return [];
    const bitmap = art.bitmap(sheet.image);
    const outside = bitmap ? countOutside(sheet, slotsIn(sheet, bitmap)) : 0;
    const message = t(
      'The image of “{name}” is too small: its sets use {n, plural, one {# tile} other {# tiles}} beyond it.',
      { name: sheet.name, n: outside },
    );
    return outside
      ? [{ message, fixes: [{ label: t('Edit tileset…'), run: () => editTileset(session, sheet.id) }] }]
      : [];
  });

  return [...unreadable, ...tooSmall];
}
