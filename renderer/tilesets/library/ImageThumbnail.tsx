import type { ReactNode } from 'react';
import { useArt } from '../../art/store.ts';
import { TilePicture } from '../../ui/Picture.tsx';

/** A whole image in its own proportions, or the placeholder. */
export function ImageThumbnail({ id, size }: { id: string; size: number }): ReactNode {
  const { width, height } = useArt().bitmap(id) ?? { width: size, height: size };
  return <TilePicture tile={{ name: id, width, height, parts: [{ image: id }] }} size={size} />;
}
