import type { ReactNode } from 'react';
import { Circle, Ellipse, Group, Line } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import { contains, grow } from '../../../shared/grid/rect.ts';
import { markerImage, typeOf, UNIT_IMAGE } from '../../../shared/map/markers.ts';
import { worldTypeImage } from '../../../shared/map/object-types.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import { middlePoint } from '../../camera/cells.ts';
import { useGeometry } from '../../camera/geometry-context.ts';
import { ease } from '../../play/animation.ts';
import { Sprite } from '../../play/stage/Sprite.tsx';
import { useStageView } from '../../play/stage/context.ts';
import { MarkerNames } from './MarkerNames.tsx';
import type { Moment } from './walk.ts';

const OUTLINE = '#10131c90';

/** Finds the middle of a cell on the stage. */
function useMiddles(): (cell: Point) => Point {
  const geometry = useGeometry();
  return (cell) => middlePoint(geometry, cell);
}

export function Unit({ at, hop, facesLeft }: { at: Point; hop: number; facesLeft: boolean }): ReactNode {
  const middle = useMiddles()(at);
  return (
    <Group {...middle} scaleX={facesLeft ? -1 : 1}>
      <Ellipse y={0.3} radiusX={0.32 - hop * 0.04} radiusY={0.12} fill="#1c140850" />
      <Group offset={middle} y={-0.22 - hop * 0.12}>
        <Sprite art={UNIT_IMAGE} x={at.x} y={at.y} scale={1.25} rotation={hop * 4} />
      </Group>
    </Group>
  );
}

export function Markers({
  all,
  waiting,
  taken,
}: { all: readonly Marker[] } & Pick<Moment, 'waiting' | 'taken'>): ReactNode {
  const visible = grow(useStageView().visible, 1);
  const fixtures = all.filter((marker) => ['start', 'custom'].includes(typeOf(marker)));
  const shown = [...fixtures, ...waiting].filter(({ x, y }) => contains(visible, x, y));
  return (
    <>
      {shown.map((marker, index) => (
        <Sprite key={index} art={markerImage(typeOf(marker))} x={marker.x} y={marker.y} />
      ))}
      <MarkerNames markers={shown.filter((marker) => typeOf(marker) === 'goal')} />
      {taken.map(({ marker, share }, index) => (
        <Group key={`taken-${index}`} y={-ease.out(share) * 1.1}>
          <Sprite
            art={marker.type === 'key' ? worldTypeImage('key') : markerImage(typeOf(marker))}
            x={marker.x}
            y={marker.y}
            scale={1 + share * 0.4}
            opacity={1 - ease.in(share)}
          />
        </Group>
      ))}
    </>
  );
}

/** A dotted path that ends in a ring. */
export function Trail({
  from,
  cells,
  color = '#ffffff',
}: {
  from: Point;
  cells: readonly Point[];
  color?: string;
}): ReactNode {
  const middleAt = useMiddles();
  const end = cells.at(-1);
  if (!end) return null;
  // From the far end, so that the dots stay put while the unit walks along them.
  const points = [from, ...cells]
    .reverse()
    .map(middleAt)
    .flatMap(({ x, y }) => [x, y]);
  const dots = { points, dash: [0.001, 0.42], lineCap: 'round' as const };
  const ring = { ...middleAt(end), radius: 0.33 };
  return (
    <>
      <Line {...dots} stroke={OUTLINE} strokeWidth={0.22} />
      <Line {...dots} stroke={color} strokeWidth={0.15} />
      <Circle {...ring} stroke={OUTLINE} strokeWidth={0.15} />
      <Circle {...ring} stroke={color} strokeWidth={0.08} />
    </>
  );
}

/** A cross on a cell that no path leads to. */
export function Blocked({ cell }: { cell: Point }): ReactNode {
  const cross = { ...useMiddles()(cell), points: [-0.2, -0.2, 0.2, 0.2, 0, 0, 0.2, -0.2, -0.2, 0.2] };
  return (
    <>
      <Line {...cross} lineCap="round" lineJoin="round" stroke="#ffffff" strokeWidth={0.2} />
      <Line {...cross} lineCap="round" lineJoin="round" stroke="#d3262c" strokeWidth={0.11} />
    </>
  );
}
