import type { ReactNode } from 'react';
import { Group, Line, Star } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import { ease } from '../../play/animation.ts';
import { during, endsOf } from './frames.ts';

const strokes = [
  { stroke: '#ff9a1f', strokeWidth: 0.26, opacity: 0.45 },
  { stroke: '#ffd23f', strokeWidth: 0.15 },
  { stroke: '#ffffff', strokeWidth: 0.06 },
];
const SPARKS = 7;

/** The path of a match, `time` into its turn: it runs from one tile to the other, and both burst. */
export function PathFlash({ path, time }: { path: readonly Point[]; time: number }): ReactNode {
  const length = path.slice(1).reduce((sum, { x, y }, leg) => sum + Math.hypot(x - path[leg].x, y - path[leg].y), 0);
  const dash = [length * during('trace', time), length + 1];
  const points = path.flatMap(({ x, y }) => [x, y]);
  const burst = during('sparks', time);
  return (
    <Group x={0.5} y={0.5}>
      <Group opacity={1 - during('fade', time)}>
        {strokes.map((style) => (
          <Line key={style.stroke} {...{ points, dash }} lineCap="round" lineJoin="round" {...style} />
        ))}
      </Group>
      {burst > 0 && burst < 1 && endsOf(path).map((end, index) => <Burst key={index} at={end} share={burst} />)}
    </Group>
  );
}

function Burst({ at, share }: { at: Point; share: number }): ReactNode {
  const size = 0.17 * (1 - ease.in(share));
  return Array.from({ length: SPARKS }, (_, spark) => (
    <Star
      key={spark}
      {...at}
      rotation={(360 * spark) / SPARKS + 30 * share}
      offsetY={0.2 + ease.out(share) * (spark % 2 ? 0.45 : 0.65)}
      numPoints={4}
      outerRadius={size}
      innerRadius={size / 2.6}
      fill={spark % 2 ? '#ffffff' : '#ffd23f'}
    />
  ));
}
