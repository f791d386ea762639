import { memo, useDeferredValue, useMemo, type PointerEvent, type ReactNode } from 'react';
import type { Compositor } from '../../shared/draw/compositor.ts';
import { pictureBox } from '../../shared/draw/extent.ts';
import { drawThumbnail } from '../../shared/draw/thumbnail.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { intersect } from '../../shared/grid/rect.ts';
import { t } from '../../shared/messages.ts';
import type { PackArt } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { lookAt } from '../camera/camera.ts';
import { areaOfBox } from '../camera/projection.ts';
import { useSession } from '../session/context.ts';
import { useRestingLevel } from '../session/use-resting-level.ts';
import { BitmapPicture } from '../ui/Picture.tsx';
import styles from './EditorCanvas.module.css';
import { viewportOf } from './viewport.ts';

const SIZE = 128;

interface Shown {
  level: Level;
  art: PackArt;
  compositor: Compositor;
}

/** The whole level, with the part in view. Pressing or dragging moves the view. */
export const Minimap = memo(function Minimap({ level: latest, inView }: { level: Level; inView: Rect }): ReactNode {
  const level = useRestingLevel(latest);
  const compositor = useCompositor();
  const art = useArt();
  // Deferred, so that it is not drawn in the task that opens or changes a large level.
  const shown = useDeferredValue<Shown | null>(
    useMemo(() => ({ level, art, compositor }), [level, art, compositor]),
    null,
  );
  return shown && <Overview {...shown} inView={inView} />;
});

function Overview({ level, art, compositor, inView }: Shown & { inView: Rect }): ReactNode {
  const session = useSession();
  const scene = useMemo(() => sceneOf(level, art, 'finished'), [level, art]);
  const bitmap = useMemo(() => drawThumbnail(scene, compositor, SIZE), [scene, compositor]);
  const bounds = areaOfBox(scene, pictureBox(scene, scene.cell));
  const seen = intersect(inView, bounds);
  const across = bitmap.width / bounds.width;
  const down = bitmap.height / bounds.height;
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
      style={{ width: bitmap.width, height: bitmap.height }}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      <BitmapPicture bitmap={bitmap} size={SIZE} />
      <span
        style={{
          translate: `${Math.round((seen.x - bounds.x) * across)}px ${Math.round((seen.y - bounds.y) * down)}px`,
          width: Math.round(seen.width * across),
          height: Math.round(seen.height * down),
        }}
      />
    </div>
  );
}
