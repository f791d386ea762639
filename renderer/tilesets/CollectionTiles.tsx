import { memo, type ReactNode } from 'react';
import { sheetTile } from '../../shared/autotile/sheet-tiles.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import { tilesWithData } from '../../shared/autotile/tile-data.ts';
import type { TileRef } from '../../shared/autotile/tile-ref.ts';
import { scaleSize, type Art, type Tile } from '../../shared/draw/scene.ts';
import { drawTile } from '../../shared/draw/tile.ts';
import { t } from '../../shared/messages.ts';
import { BitmapPicture } from '../ui/Picture.tsx';
import styles from './CollectionTiles.module.css';

interface PictureProps {
  tile: Tile;
  art: Art;
  size: number;
}

/** A tile in art that the pack may not have yet. */
export const DraftPicture = memo(
  function DraftPicture({ tile, art, size }: PictureProps): ReactNode {
    const scale = (size * devicePixelRatio) / Math.max(tile.width, tile.height);
    return <BitmapPicture bitmap={drawTile(tile, art, scaleSize(tile, scale))} size={size} />;
  },
  (a, b) => a.art === b.art && a.size === b.size && JSON.stringify(a.tile) === JSON.stringify(b.tile),
);

interface CollectionTilesProps extends Omit<PictureProps, 'tile'> {
  sheet: Sheet;
  chosen?: TileRef | readonly TileRef[];
  /** `adding` is true with Shift or Ctrl held. */
  onChoose: (tile: TileRef, adding: boolean) => void;
}

export function CollectionTiles({ sheet, chosen, onChoose, ...picture }: CollectionTilesProps): ReactNode {
  return (
    <div className={styles.tiles} role="group" aria-label={t('Tiles of {name}', { name: sheet.name })}>
      {tilesWithData(sheet).map(({ tile }, index) => (
        <button
          key={tile}
          type="button"
          aria-label={t('Tile {number}', { number: index + 1 })}
          aria-pressed={[chosen].flat().includes(tile)}
          onClick={({ shiftKey, ctrlKey, metaKey }) => onChoose(tile, shiftKey || ctrlKey || metaKey)}
        >
          <DraftPicture tile={sheetTile(sheet, tile)} {...picture} />
        </button>
      ))}
    </div>
  );
}
