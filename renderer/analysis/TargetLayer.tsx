import { createContext, use, useEffect, useState, type PointerEvent, type ReactNode } from 'react';
import { usePlotArea, useXAxisScale } from 'recharts';
import { msg, t } from '../../shared/messages.ts';
import { scaleOf, spellOutTarget } from '../../shared/planning/targets/scale.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import type { PackRow } from './pack-rows.ts';
import styles from './pack.module.css';
import { setTargets, targetsAlong, type CurvePlace, type Targets } from './target-edits.ts';

/**
 * Every level on the curve. They are passed by React context, so that a change of targets does not draw the whole chart
 * again.
 */
export const CurveRows = createContext<readonly PackRow[]>([]);

interface Stroke {
  /** Where the pointer went down, in the window. */
  x: number;
  y: number;
  last: CurvePlace;
  /** Null while it may still be a click. */
  targets: Targets | null;
}

/** A pointer that moves no further than this has clicked. */
const CLICK_PIXELS = 4;
const MOST_HANDLES = 80;

/** The target line of a chart. Dragging draws it, and a click opens a level. `marked` levels attract the pointer. */
export function TargetLayer({ marked }: { marked: readonly PackRow[] }): ReactNode {
  const session = useSession();
  const rows = use(CurveRows);
  const [area, xScale] = [usePlotArea(), useXAxisScale()];
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const isDrawing = stroke !== null;
  useEffect(() => {
    if (!isDrawing) return;
    const cancel = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      setStroke(null);
    };
    window.addEventListener('keydown', cancel, { capture: true });
    return () => window.removeEventListener('keydown', cancel, { capture: true });
  }, [isDrawing]);
  if (!area || !xScale) return null;

  const xOf = (position: number): number => xScale(position) ?? 0;
  const yOf = (difficulty: number): number => area.y + (1 - difficulty) * area.height;
  const targetOf = ({ id, target }: PackRow): number | undefined => stroke?.targets?.get(id) ?? target;
  const placeOf = ({ currentTarget, clientX, clientY }: PointerEvent, among = rows): CurvePlace => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const distance = ({ position }: PackRow): number => Math.abs(xOf(position) - area.x - (clientX - left));
    const nearest = (all: readonly PackRow[]): PackRow => all.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const near = among.filter((row) => distance(row) <= CLICK_PIXELS);
    return { position: nearest(near.length > 0 ? near : rows).position, difficulty: 1 - (clientY - top) / area.height };
  };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke({ x: event.clientX, y: event.clientY, last: placeOf(event), targets: null });
  }

  function move(event: PointerEvent): void {
    const place = placeOf(event, stroke?.targets ? rows : marked);
    setHovered(place.position);
    if (!stroke) return;
    if (!stroke.targets && Math.hypot(event.clientX - stroke.x, event.clientY - stroke.y) <= CLICK_PIXELS) return;
    const targets = new Map([...(stroke.targets ?? []), ...targetsAlong(rows, stroke.last, place)]);
    setStroke({ ...stroke, last: place, targets });
  }

  function release(event: PointerEvent): void {
    const { position } = placeOf(event, marked);
    if (stroke?.targets) setTargets(session, stroke.targets, msg('Draw targets'));
    else if (stroke) session.selectLevel(rows.find((row) => row.position === position)?.id ?? null);
    setStroke(null);
  }

  const points = rows.map((row) => {
    const target = targetOf(row);
    return target === undefined ? null : { x: xOf(row.position), y: yOf(target), key: row.uid };
  });
  const path = points.map((point, index) => point && `${points[index - 1] ? 'L' : 'M'}${point.x} ${point.y}h0`);
  const pointed = rows.find(({ position }) => position === hovered);
  return (
    <g>
      <path className={styles.targetBand} d={path.join('')} strokeWidth={Math.min(14, area.height * 0.08)} />
      <path className={styles.targetLine} d={path.join('')} />
      {rows.length <= MOST_HANDLES &&
        points.map(
          (point) => point && <circle key={point.key} className={styles.handle} cx={point.x} cy={point.y} r={3} />,
        )}
      {pointed && (
        <>
          <path className={styles.pointed} d={`M${xOf(pointed.position)} ${area.y}v${area.height}`} />
          <text className={styles.readout} x={area.x + 6} y={area.y + 12}>
            {describeRow(session, pointed, targetOf(pointed))}
          </text>
        </>
      )}
      <rect
        {...area}
        className={styles.drawing}
        data-testid="curve-area"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => setStroke(null)}
        onPointerLeave={() => setHovered(null)}
      />
    </g>
  );
}

/** A level's name, target and measured value, in its own terms. */
export function describeRow({ pack, context }: EditorSession, row: PackRow, target = row.target): string {
  const level = findLevel(pack, row.id);
  if (!level) return '';
  const scale = scaleOf(level, context);
  const name = row.name || row.id;
  const measured = row.standing?.text;
  const values = { name, scale: scale.label, measured: measured ?? '' };
  if (target === undefined) return measured ? t('{name} · {scale}: {measured}', values) : name;
  const aimed = { ...values, target: spellOutTarget(target, scale) };
  return measured ? t('{name} · target {target}, now {measured}', aimed) : t('{name} · target {target}', aimed);
}
