import { Square, Trash2 } from 'lucide-react';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { outlineOf, type CollisionShape } from '../../../shared/autotile/figure.ts';
import { boundsOfPoints } from '../../../shared/grid/rect.ts';
import { clamp } from '../../../shared/clamp.ts';
import type { Art, Tile } from '../../../shared/draw/scene.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SegmentedField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { DraftPicture } from '../CollectionTiles.tsx';
import { handlesOf, withHandleAt } from './shape-handles.ts';
import styles from './tile-data.module.css';

const BOARD_PIXELS = 176;
/** A click this near a polygon's first corner closes it, in CSS pixels. */
const CLOSING_REACH = 8;
const unnamed = { name: '', x: 0, y: 0, width: 0, height: 0, rotation: 0 };

type Tool = 'rectangle' | 'ellipse' | 'polygon';

interface CollisionEditorProps {
  tile: Tile;
  art: Art;
  shapes: readonly CollisionShape[];
  onChange: (shapes: CollisionShape[]) => void;
}

/** Shapes are drawn on the tile, in its whole pixels. A click chooses one, and the chosen one can be moved and resized. */
export function CollisionEditor({ tile, art, shapes, onChange }: CollisionEditorProps): ReactNode {
  const [tool, setTool] = useState<Tool>('rectangle');
  const [chosen, choose] = useState(-1);
  const [drag, setDrag] = useState<{ from: Point; on: number; handle?: number }>();
  const [pointer, setPointer] = useState<Point>({ x: 0, y: 0 });
  const [corners, setCorners] = useState<Point[]>([]);
  const scale = BOARD_PIXELS / Math.max(tile.width, tile.height);

  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const along = (pixels: number, length: number): number =>
      clamp(Math.round((pixels - BOARD_PIXELS / 2) / scale + length / 2), 0, length);
    return { x: along(clientX - left, tile.width), y: along(clientY - top, tile.height) };
  };
  const add = (shape: CollisionShape): void => onChange([...shapes, shape]);
  const isMoving = drag !== undefined && drag.on >= 0 && drag.on === chosen;
  /** The shapes as they will be if the drag ends here. */
  const dragged = (to: Point): CollisionShape[] | undefined => {
    if (!drag || (to.x === drag.from.x && to.y === drag.from.y)) return undefined;
    if (drag.handle !== undefined) return shapes.with(chosen, withHandleAt(shapes[chosen], drag.handle, to));
    if (isMoving) {
      const shape = shapes[chosen];
      return shapes.with(chosen, { ...shape, x: shape.x + to.x - drag.from.x, y: shape.y + to.y - drag.from.y });
    }
    const box = boundsOfPoints([drag.from, to]);
    return tool !== 'polygon' && box.width > 0 && box.height > 0
      ? [...shapes, { shape: tool, ...unnamed, ...box }]
      : undefined;
  };
  const addCorner = (point: Point): void => {
    const isNear = (corner: Point): boolean =>
      Math.hypot(corner.x - point.x, corner.y - point.y) * scale < CLOSING_REACH;
    const isOnEnd = corners.length > 0 && [corners[0], corners[corners.length - 1]].some(isNear);
    if (!isOnEnd) return setCorners([...corners, point]);
    if (corners.length >= 3) add({ shape: 'polygon', ...unnamed, points: corners });
    setCorners([]);
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { index = -1, handle } = (event.target as SVGElement).dataset;
    setPointer(pointOf(event));
    setDrag({
      from: pointOf(event),
      on: corners.length > 0 ? -1 : Number(index),
      handle: handle === undefined ? undefined : Number(handle),
    });
  };
  const release = (event: PointerEvent): void => {
    if (!drag) return;
    const changed = dragged(pointOf(event));
    if (changed) onChange(changed);
    else if (tool === 'polygon' && drag.on < 0) addCorner(pointOf(event));
    if (!changed || !isMoving) choose(changed ? -1 : drag.on);
    setDrag(undefined);
  };

  const shown = dragged(pointer) ?? shapes;
  const handles = chosen in shown && corners.length === 0 ? handlesOf(shown[chosen]) : [];

  const buttons = (
    <>
      <IconButton
        icon={Square}
        label={t('Block the whole tile')}
        onClick={() => add({ shape: 'rectangle', ...unnamed, ...boundsOf(tile) })}
      />
      <IconButton
        icon={Trash2}
        label={chosen in shapes ? t('Remove the chosen shape') : t('Remove the last shape')}
        disabled={shapes.length === 0}
        onClick={() => {
          onChange(shapes.toSpliced(chosen in shapes ? chosen : -1, 1));
          choose(-1);
        }}
      />
    </>
  );
  return (
    <Section title={t('Collision')} actions={buttons}>
      <SegmentedField
        bare
        label={t('Shape to draw')}
        value={tool}
        options={[
          { value: 'rectangle', label: t('Rectangle') },
          { value: 'ellipse', label: t('Ellipse') },
          { value: 'polygon', label: t('Polygon') },
        ]}
        onChange={(next) => {
          setTool(next);
          setCorners([]);
        }}
      />
      <div className={styles.board}>
        <DraftPicture tile={tile} art={art} size={BOARD_PIXELS} />
        <svg
          viewBox={`0 0 ${tile.width} ${tile.height}`}
          role="img"
          aria-label={t('{n, plural, one {# collision shape} other {# collision shapes}}', { n: shapes.length })}
          onPointerDown={press}
          onPointerMove={(event) => setPointer(pointOf(event))}
          onPointerUp={release}
          onPointerCancel={() => setDrag(undefined)}
        >
          {shown.map((shape, index) => {
            const marks = { className: styles.shape, 'data-index': index, 'data-chosen': index === chosen };
            if (shape.shape === 'point')
              return <circle key={index} {...marks} cx={shape.x} cy={shape.y} r={4 / scale} />;
            const Line = shape.shape === 'path' ? 'polyline' : 'polygon';
            return <Line key={index} {...marks} points={listed(outlineOf(shape))} />;
          })}
          {handles.map(({ x, y }, handle) => (
            <circle
              key={handle}
              className={styles.handle}
              data-index={chosen}
              data-handle={handle}
              cx={x}
              cy={y}
              r={5 / scale}
            />
          ))}
          {corners.length > 0 && <polyline className={styles.shape} points={listed([...corners, pointer])} />}
        </svg>
      </div>
      <Note>
        {tool === 'polygon'
          ? t('Click each corner, and then the first one again.')
          : t('Drag to draw. Click a shape to choose it, then drag it or its corners.')}
      </Note>
    </Section>
  );
}

function listed(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}
