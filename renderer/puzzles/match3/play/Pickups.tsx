import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { Tile } from '../../../../shared/draw/scene.ts';
import { TilePicture } from '../../../ui/Picture.tsx';
import { durations, type Pickup } from './film.ts';
import styles from './play.module.css';

export interface PickupsProps {
  pickups: readonly Pickup[];
  /** How many times faster than usual the film runs. */
  speed: number;
  /** By goal. */
  tiles: readonly Tile[];
  /** A node of the stage whose unit is one cell. */
  board: RefObject<Konva.Group | null>;
  /** Holds an element with a `data-goal` number for each goal. */
  goals: RefObject<HTMLElement | null>;
}

const SIZE = 56;

/** Pictures that fly from the board to their goals. They leave the canvas, so they are elements of the page. */
export function Pickups({ pickups, speed, tiles, board, goals }: PickupsProps): ReactNode {
  const sky = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const node = board.current;
    const stage = node?.getStage()?.container().getBoundingClientRect();
    if (!node || !stage) return;
    const cellScale = node.getAbsoluteScale().x / SIZE;
    const animations = pickups.flatMap(({ goal, cell, start }, index) => {
      const counter = goals.current?.querySelector(`[data-goal="${goal}"] canvas`);
      const picture = sky.current?.children[index];
      if (!counter || !picture) return [];
      const from = node.getAbsoluteTransform().point({ x: cell[0] + 0.5, y: cell[1] + 0.5 });
      const [x, y] = [stage.x + from.x, stage.y + from.y];
      const to = counter.getBoundingClientRect();
      const [delay, duration] = [start / speed, durations.collect / speed];
      const path = [
        { ...centredOn(x, y), scale: 0.4 * cellScale, opacity: 1, easing: 'ease-out' },
        { ...centredOn(x, y - 0.35 * SIZE * cellScale), scale: 0.95 * cellScale, offset: 0.3, easing: 'ease-in' },
        { ...centredOn(to.x + to.width / 2, to.y + to.height / 2), scale: to.width / SIZE, opacity: 1 },
      ];
      return [
        picture.animate(path, { delay, duration }),
        counter.animate({ scale: [1.35, 1] }, { delay: delay + duration, duration: durations.landing }),
      ];
    });
    return () => animations.forEach((animation) => animation.cancel());
  }, [pickups, speed, board, goals]);

  return (
    <div ref={sky} className={styles.sky}>
      {pickups.map(({ goal }, index) => (
        <TilePicture key={index} tile={tiles[goal]} size={SIZE} />
      ))}
    </div>
  );
}

function centredOn(x: number, y: number): Keyframe {
  return { translate: `${x - SIZE / 2}px ${y - SIZE / 2}px` };
}
