import { memo, useCallback, useMemo, type PointerEvent, type ReactNode } from 'react';
import { pictureBox } from '../../shared/draw/extent.ts';
import { drawingThumbnail, thumbnailSize } from '../../shared/draw/thumbnail.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { intersect } from '../../shared/grid/rect.ts';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { lookAt } from '../camera/camera.ts';
import { areaOfBox } from '../camera/projection.ts';
import { useSession } from '../session/context.ts';
import { useRestingLevel } from '../session/use-resting-level.ts';
import { Picture } from '../ui/Picture.tsx';
import styles from './EditorCanvas.module.css';
import { viewportOf } from './viewport.ts';

const SIZE = 128;

/** The whole level, with the part in view. Pressing or dragging moves the view. */
export const Minimap = memo(function Minimap({ level: latest, inView }: { level: Level; inView: Rect }): ReactNode {
  const session = useSession();
  const level = useRestingLevel(latest);
  const compositor = useCompositor();
  const art = useArt();
  const scene = useMemo(() => sceneOf(level, art, 'finished'), [level, art]);
  const draw = useCallback(() => drawingThumbnail(scene, compositor, SIZE), [scene, compositor]);
  const size = thumbnailSize(scene, SIZE);
  const bounds = areaOfBox(scene, pictureBox(scene, scene.cell));
  const seen = intersect(inView, bounds);
  const across = size.width / bounds.width;
  const down = size.height / bounds.height;
  const follow = ({ currentTarget, clientX, clientY, buttons, pointerId }: PointerEvent): void => {
    if (!buttons) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top } = currentTarget.getBoundingClientRect();
    const point = { x: bounds.x + (clientX - left) / across, y: bounds.y + (clientY - top) / down };
    viewportOf(session).move(({ frame, zoom }) => lookAt(frame, point, zoom));
  };
  return (
    <div
      className={styles.minimap}
      role="img"
      aria-label={t('Minimap')}
      style={size}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      <Picture draw={draw} size={SIZE} />
      <span
        style={{
          translate: `${Math.round((seen.x - bounds.x) * across)}px ${Math.round((seen.y - bounds.y) * down)}px`,
          width: Math.round(seen.width * across),
          height: Math.round(seen.height * down),
        }}
      />
    </div>
  );
});
