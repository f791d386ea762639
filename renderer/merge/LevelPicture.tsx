import { useMemo, type ReactNode } from 'react';
import { pictureBox } from '../../shared/draw/extent.ts';
import type { Scene } from '../../shared/draw/scene.ts';
import { drawingThumbnail } from '../../shared/draw/thumbnail.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { grow, intersect, unionOf } from '../../shared/grid/rect.ts';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { Picture } from '../ui/Picture.tsx';
import styles from './merge.module.css';

export const PICTURE_SIZE = 280;

/** A level that is longer than this shows only the cells around the differences. */
const LONGEST_WHOLE = 48;
const MARGIN = 8;
/** A huge map is drawn from only some of its cells. More than so many across would be slow to appear. */
const SAMPLED_PIXELS = 256;

const NO_AREAS: readonly Rect[] = [];

/** A level, with a mark on the areas in which another differs. */
export function LevelPicture({ level, areas = NO_AREAS }: { level: Level; areas?: readonly Rect[] }): ReactNode {
  const art = useArt();
  const compositor = useCompositor();
  const { whole, scene, draw } = useMemo(() => {
    const whole = sceneOf(level, art, 'finished');
    const scene = shownPart(whole, areas);
    const isSampled = Math.max(scene.bounds.width, scene.bounds.height) > 2 * SAMPLED_PIXELS;
    const pixels = isSampled ? SAMPLED_PIXELS : PICTURE_SIZE * devicePixelRatio;
    return { whole, scene, draw: () => drawingThumbnail(scene, compositor, pixels) };
  }, [level, art, compositor, areas]);
  const { x, y, width, height } = pictureBox(scene, scene.cell);
  const outlines = areas.map((area) =>
    scene.geometry.outlineOf(area, scene.cell).map((point) => `${point.x} ${point.y}`),
  );
  const path = outlines.map((corners) => `M${corners.join('L')}Z`).join('');
  const isPart = scene.bounds.width < whole.bounds.width || scene.bounds.height < whole.bounds.height;
  return (
    <div className={styles.picture}>
      <Picture draw={draw} size={PICTURE_SIZE} />
      {areas.length > 0 && (
        <svg
          width={PICTURE_SIZE}
          height={PICTURE_SIZE}
          viewBox={`${x} ${y} ${width} ${height}`}
          role="img"
          aria-label={t('The cells that differ')}
        >
          <path className={styles.rest} d={`M${x} ${y}h${width}v${height}h${-width}Z${path}`} />
          <path className={styles.differing} d={path} />
        </svg>
      )}
      {isPart && <small>{t('The part from {x}, {y}', { x: scene.bounds.x, y: scene.bounds.y })}</small>}
    </div>
  );
}

/** A thumbnail leaves out guides, such as markers and spawners. Here they may be the whole difference. */
function shownPart(scene: Scene, areas: readonly Rect[]): Scene {
  const layers = scene.layers.map((layer) => (layer.role === 'guide' ? { ...layer, role: 'pieces' as const } : layer));
  const { bounds } = scene;
  if (areas.length === 0 || Math.max(bounds.width, bounds.height) <= LONGEST_WHOLE) return { ...scene, layers };
  return { ...scene, layers, frame: undefined, bounds: intersect(grow(unionOf(areas), MARGIN), bounds) };
}
