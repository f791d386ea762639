import { useRef, type KeyboardEvent } from 'react';
import { clamp } from '../../shared/clamp.ts';
import { scaleOf } from '../../shared/planning/targets/scale.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';
import { useSession } from '../session/context.ts';
import { INSTANT_EFFORT, LEVEL_EFFORT } from '../session/effort.ts';
import { findLevel } from '../session/shown.ts';
import type { PackRow } from './pack-rows.ts';
import { inWholePoints, setTargets } from './target-edits.ts';

/** An edit of more levels is asynchronous, so it cannot be merged with the previous undo step. */
const LONGEST_STROKE = INSTANT_EFFORT / LEVEL_EFFORT;

const pointsByKey: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/**
 * Left and right choose a level, and with Shift carry its target along. Up and down change the target. Keys that
 * follow each other are one undo step, as a drag is.
 */
export function useTargetKeys(rows: readonly PackRow[], current: PackRow | undefined): (event: KeyboardEvent) => void {
  const session = useSession();
  const stroke = useRef({ targets: new Map<string, number | undefined>(), revision: -1 });

  function draw({ id, hasAnalysis }: PackRow, target: number | undefined): void {
    const { document } = session;
    if (!hasAnalysis) return;
    const isGoingOn =
      stroke.current.revision === document.state.revision && stroke.current.targets.size < LONGEST_STROKE;
    if (!isGoingOn) stroke.current.targets = new Map();
    const { targets } = stroke.current;
    document.amend(targets, () => setTargets(session, targets.set(id, target)));
    stroke.current.revision = document.state.revision;
  }

  return (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const index = current ? rows.indexOf(current) : -1;
    const level = findLevel(session.pack, current?.id ?? null);
    const places: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: Infinity,
    };
    const [place, points] = [places[key], pointsByKey[key]];
    if (ctrlKey || metaKey || altKey) return;
    if (place !== undefined) {
      const next = rows[Math.min(rows.length - 1, Math.max(0, place))];
      if (shiftKey && level?.target !== undefined) draw(next, level.target);
      session.selectLevel(next.id);
    } else if (points !== undefined) {
      const start = current?.standing?.difficulty ?? 0.5;
      if (current && level) draw(current, stepped(level.target ?? start, points, scaleOf(level, session.context)));
    } else if (key === 'Delete' || key === 'Backspace') {
      if (current) draw(current, undefined);
    } else return;
    event.preventDefault();
  };
}

/** A scale of a few values, such as the length of a mate, goes to its next one. */
function stepped(target: number, points: number, scale: TargetScale): number {
  if (scale.unit === 'percent') return inWholePoints(target + points / 100);
  const [least, most] = scale.range;
  return scale.difficultyOf(clamp(scale.valueOf(target) + Math.sign(points), least, most));
}
