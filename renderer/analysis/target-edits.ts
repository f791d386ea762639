import { clamp } from '../../shared/clamp.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { EditorSession } from '../session/session.ts';
import type { PackRow } from './pack-rows.ts';

/** By level id. Undefined takes a target away. */
export type Targets = ReadonlyMap<string, number | undefined>;

export interface CurvePlace {
  position: number;
  difficulty: number;
}

/** One undo step. */
export function setTargets(session: EditorSession, targets: Targets, label: Localizable = msg('Set targets')): boolean {
  return session.editLevels(label, [...targets.keys()], (edit) => {
    const target = targets.get(edit.level.id);
    if (target !== edit.level.target) edit.update({ target });
  });
}

/** The targets that a straight stroke gives the levels under it, in whole points. A fast drag skips no level. */
export function targetsAlong(rows: readonly PackRow[], from: CurvePlace, to: CurvePlace): [string, number][] {
  const [first, last] = [from.position, to.position].sort((a, b) => a - b);
  return rows
    .filter(({ position, hasAnalysis }) => hasAnalysis && position >= first && position <= last)
    .map(({ id, position }) => {
      const share = first === last ? 1 : (position - from.position) / (to.position - from.position);
      return [id, inWholePoints(from.difficulty + share * (to.difficulty - from.difficulty))];
    });
}

export function inWholePoints(difficulty: number): number {
  return clamp(Math.round(difficulty * 100), 0, 100) / 100;
}
