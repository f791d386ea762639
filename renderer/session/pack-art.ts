import type { Desktop } from '../../ipc/contract.ts';
import { contextOf } from '../../shared/pack/context.ts';
import { bitmapOf, type ImageFiles } from '../art/image-files.ts';
import type { ArtStore } from '../art/store.ts';
import type { OpenDocument } from './document.ts';

interface ArtOwner {
  document: OpenDocument;
  images: ImageFiles;
  art: ArtStore;
  desktop: Desktop;
}

/** Keeps the art in step with the open pack's tilesets and images, and with their files on disk. */
export function followPackArt({ document, images, art, desktop }: ArtOwner): void {
  images.subscribe(({ files }) => {
    art.setSources({ images: new Map(document.state.pack.images.map((image) => [image.id, bitmapOf(image, files)])) });
  });

  document.subscribe(({ pack, draft }, previous) => {
    if (contextOf(draft) !== contextOf(previous.draft)) art.setSources(contextOf(draft));
    if (pack.images === previous.pack.images) return;
    const paths = new Set(pack.images.map(({ path }) => path));
    images.forgetAllExcept(paths);
    const unread = [...paths].filter((path) => !images.isRequested(path));
    if (unread.length > 0) void images.read(unread);
  });

  desktop.on('imageChanged', (path) => {
    if (images.isRequested(path)) void images.read([path]);
  });
}
