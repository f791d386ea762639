import type { ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { t } from '../../../shared/messages.ts';
import type { Camera } from '../../camera/camera.ts';
import { middlePoint } from '../../camera/cells.ts';
import { TilePicture } from '../../ui/Picture.tsx';
import { edgePointers } from './edge-pointers.ts';
import styles from './PlayStage.module.css';
import { tileOf, type SpriteArt } from './sprite-image.ts';

/** A cell that the player has to find. */
export interface Beacon extends Point {
  name: string;
  art: SpriteArt;
}

/** Arrows at the edge of the stage, toward the nearest of these cells that are out of sight. */
export function Beacons({ beacons, camera }: { beacons: readonly Beacon[]; camera: Camera }): ReactNode {
  const targets = beacons.map((beacon) => ({ ...beacon, ...middlePoint(camera.frame.geometry, beacon) }));
  return edgePointers(targets, camera).map(({ target, at, angle }, index) => (
    <span
      key={index}
      className={styles.beacon}
      role="img"
      aria-label={t('{name} is this way', { name: target.name })}
      style={{ left: at.x, top: at.y }}
    >
      <i style={{ rotate: `${angle}rad` }} />
      <TilePicture tile={tileOf(target.art)} size={24} />
    </span>
  ));
}
