import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findSheet } from '../../../shared/autotile/sheet-tiles.ts';
import { isCollection } from '../../../shared/autotile/tile-data.ts';
import type { Grid } from '../../../shared/grid/grid.ts';
import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import { sheetsFor } from '../../../shared/map/grids.ts';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { CollectionTiles } from '../../tilesets/CollectionTiles.tsx';
import { brushesFor, chooseBrush } from '../../tools/brushes.ts';
import { toolsOf, useTools } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { useActiveLayer, useStampChosen } from './active-layer.ts';
import { StampSheet } from './StampSheet.tsx';
import styles from './terrain.module.css';

/** The widths at which a tile can be shown, in pixels. */
const TILE_SIZES = [8, 15, 24, 32, 48, 64];

/** Any of the pack's sheets, from which the tiles to stamp or pin are picked. */
export function StampPicker({ level }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const layer = useActiveLayer(level);
  const isPinning = useStampChosen();
  const art = useArt();
  const stamp = useTools((state) => state.stamp);
  const [zoom, setZoom] = useState(3);
  const [browsed, browse] = useState<{ layer: string; tileset: string }>();
  if (!isCellLayer(layer) || (layer.type !== 'tiles' && !isPinning)) return null;
  const sheets = sheetsFor(level.settings, art.tilesets);
  const shownId = stamp?.tileset ?? (browsed?.layer === layer.id ? browsed.tileset : layer.tileset);
  const sheet = findSheet(art.tilesets, shownId);
  const image = sheet && art.bitmap(sheet.image);
  const show = (tileset: string): void => {
    browse({ layer: layer.id, tileset });
    toolsOf(session).set({ stamp: undefined });
  };
  const pick = (picked: Grid<Uint32Array>): void => {
    toolsOf(session).set({ stamp: { ...picked, tileset: shownId } });
    brushesFor(session, level)
      .filter(({ id }) => id === STAMP_BRUSH)
      .forEach((brush) => chooseBrush(session, brush));
  };
  const buttons = (
    <>
      <IconButton icon={ZoomOut} label={t('Smaller tiles')} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
      <IconButton
        icon={ZoomIn}
        label={t('Larger tiles')}
        disabled={zoom === TILE_SIZES.length - 1}
        onClick={() => setZoom(zoom + 1)}
      />
    </>
  );
  return (
    <Section title={t('Tiles')} actions={buttons}>
      {sheets.length > 1 && (
        <SelectField
          bare
          label={t('Take tiles from')}
          value={shownId}
          options={sheets.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={show}
        />
      )}
      {sheet && isCollection(sheet) ? (
        <div className={styles.sheet}>
          <CollectionTiles
            sheet={sheet}
            art={art}
            size={TILE_SIZES[zoom]}
            chosen={stamp?.cells[0]}
            onChoose={(tile) => pick({ width: 1, height: 1, cells: Uint32Array.of(tile) })}
          />
        </div>
      ) : sheet && image ? (
        <>
          <StampSheet
            sheet={sheet}
            image={image}
            scale={TILE_SIZES[zoom] / sheet.tileWidth}
            stamp={stamp}
            onPick={pick}
          />
          {!stamp && <Note>{t('Click a tile, or drag over several, and then paint on the map.')}</Note>}
        </>
      ) : (
        <Note tone="warning">
          {t('The image of this layer’s tileset is missing. Relink it, or choose another tileset.')}
        </Note>
      )}
    </Section>
  );
}
