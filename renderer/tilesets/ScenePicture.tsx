import { useCallback, type ReactNode } from 'react';
import { Compositor } from '../../shared/draw/compositor.ts';
import type { Art, Scene, Tile } from '../../shared/draw/scene.ts';
import { drawTile } from '../../shared/draw/tile.ts';
import { BitmapPicture, Picture } from '../ui/Picture.tsx';

interface PictureProps {
  /** It may hold images that are not in the pack yet. */
  art: Art;
  /** Of the square that the picture fits in, in CSS pixels. */
  size: number;
}

export function ScenePicture({ scene, art, size }: PictureProps & { scene: Scene }): ReactNode {
  const draw = useCallback(() => {
    const { bounds, cell } = scene;
    const scale = (size * devicePixelRatio) / Math.max(bounds.width * cell.width, bounds.height * cell.height);
    const fitted = { width: Math.ceil(cell.width * scale), height: Math.ceil(cell.height * scale) };
    return new Compositor(art).drawingTileByTile(scene, { cell: fitted });
  }, [scene, art, size]);
  return <Picture draw={draw} size={size} />;
}

/** Unlike TilePicture it does not cache by the tile's name, which stays the same while a tileset is edited. */
export function DraftPicture({ tile, art, size }: PictureProps & { tile: Tile }): ReactNode {
  const scale = (size * devicePixelRatio) / Math.max(tile.width, tile.height);
  const fitted = { width: Math.ceil(tile.width * scale), height: Math.ceil(tile.height * scale) };
  return <BitmapPicture bitmap={drawTile(tile, art, fitted)} size={size} />;
}
