import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findSheet } from '../../../shared/autotile/sheet-tiles.ts';
import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { brushesFor, chooseBrush } from '../../tools/brushes.ts';
import { toolsOf, useTools } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { useActiveLayer, useStampChosen } from './active-layer.ts';
import { StampSheet } from './StampSheet.tsx';

/** The widths at which a tile can be shown, in pixels. */
const TILE_SIZES = [8, 15, 24, 32, 48, 64];

/** A layer's sheet, from which the tiles to stamp or pin are picked. */
export function StampPicker({ level }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const layer = useActiveLayer(level);
  const isPinning = useStampChosen();
  const art = useArt();
  const stamp = useTools((state) => state.stamp);
  const [zoom, setZoom] = useState(3);
  if (!isCellLayer(layer) || (layer.type !== 'tiles' && !isPinning)) return null;
  const sheet = findSheet(art.tilesets, layer.tileset);
  const image = sheet && art.bitmap(sheet.image);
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
      {sheet && image ? (
        <>
          <StampSheet
            sheet={sheet}
            image={image}
            scale={TILE_SIZES[zoom] / sheet.tileWidth}
            stamp={stamp}
            onPick={(picked) => {
              toolsOf(session).set({ stamp: picked });
              brushesFor(session, level)
                .filter(({ id }) => id === STAMP_BRUSH)
                .forEach((brush) => chooseBrush(session, brush));
            }}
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
