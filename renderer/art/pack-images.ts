import { desktop } from '../desktop.ts';
import { useDocument } from '../state/document.ts';
import { bitmapOf, forgetImagesExcept, isRequested, readImages, useImageFiles } from './image-files.ts';
import { setArt } from './store.ts';

/** Keeps the art store in step with the open pack's images and with their files on disk. Call it once. */
export function followPackImages(): void {
  useImageFiles.subscribe(({ files }) => {
    const { images } = useDocument.getState().pack;
    setArt({ images: new Map(images.map((image) => [image.id, bitmapOf(image, files)])) });
  });

  useDocument.subscribe(({ pack: { images } }, previous) => {
    if (images === previous.pack.images) return;
    const paths = new Set(images.map(({ path }) => path));
    forgetImagesExcept(paths);
    const unread = [...paths].filter((path) => !isRequested(path));
    if (unread.length > 0) void readImages(unread);
  });

  desktop.on('imageChanged', (path) => {
    if (isRequested(path)) void readImages([path]);
  });
}
