import { t } from '../../shared/messages.ts';
import { emptyContext, type PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { standingOf, type Standing } from '../../shared/planning/targets/standing.ts';
import type { Verdict } from '../../shared/puzzles/analysis.ts';
import { identityOf, kindOf } from '../../shared/puzzles/registry.ts';
import type { Status } from './ledger.ts';

export interface PackRow {
  id: string;
  uid: string;
  /** From 1, in pack order. */
  position: number;
  name: string;
  kind: string;
  hasAnalysis: boolean;
  verdict: Verdict | null;
  stale: boolean;
  /** Null where it is unknown or stale. */
  difficulty: number | null;
  target?: number;
  /** In the terms of the target. Null where it is unknown or stale. */
  standing: Standing | null;
  /** A level that is no harder than its target is never a spike. */
  spike: boolean;
}

const SPIKE = 0.25;
/** The first and last levels have neighbours on one side only, and a curve is meant to rise. */
const SPIKE_AT_END = 0.4;

export function packRows(
  levels: readonly Level[],
  statusOf: (level: Level) => Status,
  context: PackContext = emptyContext,
): PackRow[] {
  const rows = levels.map((level, index): PackRow => {
    const { result, stale } = statusOf(level);
    const { analysis } = kindOf(level);
    const { name } = identityOf(level, context);
    return {
      id: level.id,
      uid: level.uid,
      position: index + 1,
      name: level.name,
      kind: name,
      hasAnalysis: analysis !== undefined,
      verdict: result?.report.verdict ?? null,
      stale,
      difficulty: stale ? null : (result?.report.difficulty ?? null),
      target: level.target,
      standing: result && !stale ? standingOf(level, result.report, context) : null,
      spike: false,
    };
  });
  for (const stretch of stretchesOfOneKind(rows)) {
    const curve = stretch.map((row) => (isBroken(row) ? null : row.difficulty));
    stretch.forEach((row, index) => (row.spike = !isPlanned(row) && isSpike(curve, index)));
  }
  return rows;
}

function isPlanned({ target, standing }: PackRow): boolean {
  return target !== undefined && standing?.off !== 'hard';
}

/** Each kind has its own scale, so a level of another kind is no neighbour to compare with. */
function stretchesOfOneKind(rows: readonly PackRow[]): PackRow[][] {
  const starts = rows.flatMap((row, index) => (row.kind === rows[index - 1]?.kind ? [] : [index]));
  return starts.map((start, index) => rows.slice(start, starts[index + 1]));
}

export function difficultyText(difficulty: number): string {
  return t('{difficulty, number, percent}', { difficulty });
}

export function isBroken({ verdict, stale }: PackRow): boolean {
  return !stale && (verdict === 'unwinnable' || verdict === 'invalid');
}

/** One level, or two in a row, far above the levels on both sides. Beside a level with no difficulty, nothing is known. */
export function isSpike(difficulties: readonly (number | null)[], index: number): boolean {
  // Every comparison with NaN is false.
  const at = (place: number): number => difficulties[place] ?? NaN;
  const last = difficulties.length - 1;
  if (difficulties.length < 3) return false;
  if (index === 0) return at(0) - at(1) >= SPIKE_AT_END;
  if (index === last) return at(last) - at(last - 1) >= SPIKE_AT_END;
  const standsOut = (from: number, to: number): boolean =>
    from > 0 && to < last && Math.min(at(from), at(to)) - Math.max(at(from - 1), at(to + 1)) >= SPIKE;
  return standsOut(index, index) || standsOut(index - 1, index) || standsOut(index, index + 1);
}

/** A level that cannot be won is drawn at the top of the curve. */
export function heightOf(row: PackRow): number | null {
  return isBroken(row) ? 1 : (row.standing?.difficulty ?? row.difficulty);
}

/**
 * At most `most` rows for the curve, and none if nothing is measured. Each stretch of levels is stood for by the one
 * that most needs attention. A row without a height leaves a gap in the line.
 */
export function curvePoints(rows: readonly PackRow[], most: number): PackRow[] {
  const stretch = Math.ceil(rows.length / most);
  const urgency = (row: PackRow): number =>
    8 * Number(isBroken(row)) + 4 * Number(row.spike) + 2 * Number(Boolean(row.standing?.off)) + (heightOf(row) ?? -1);
  const points: PackRow[] = [];
  for (let first = 0; first < rows.length; first += stretch) {
    points.push(
      rows.slice(first, first + stretch).reduce((worst, row) => (urgency(row) > urgency(worst) ? row : worst)),
    );
  }
  return points.some((row) => heightOf(row) !== null) ? points : [];
}
