import { translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Verdict } from '../../shared/puzzles/analysis.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Status } from './ledger.ts';

export interface PackRow {
  id: string;
  /** From 1, in pack order. */
  position: number;
  name: string;
  kind: string;
  verdict: Verdict | null;
  stale: boolean;
  /** Null where it is unknown or stale. */
  difficulty: number | null;
  spike: boolean;
  summary: string;
}

export type SortKey = 'position' | 'name' | 'kind' | 'verdict' | 'difficulty';

export interface Sort {
  key: SortKey;
  descending: boolean;
}

const SPIKE = 0.25;
/** The first and last levels have neighbours on one side only, and a curve is meant to rise. */
const SPIKE_AT_END = 0.4;
const verdictsWorstFirst: readonly Verdict[] = ['unwinnable', 'invalid', 'unknown', 'winnable'];
const collator = new Intl.Collator(undefined, { numeric: true });

export function packRows(levels: readonly Level[], statusOf: (level: Level) => Status): PackRow[] {
  const rows = levels.map((level, index): PackRow => {
    const { result, stale, failure } = statusOf(level);
    return {
      id: level.id,
      position: index + 1,
      name: level.name,
      kind: translate(kindOf(level).label),
      verdict: result?.report.verdict ?? null,
      stale,
      difficulty: stale ? null : (result?.report.difficulty ?? null),
      spike: false,
      summary: failure ? `The analysis failed: ${failure}` : translate(result?.report.summary ?? ''),
    };
  });
  // Difficulties of different kinds are on different scales.
  for (const kind of new Set(rows.map((row) => row.kind))) {
    const rated = rows.filter((row) => row.kind === kind && row.difficulty !== null && !isBroken(row));
    const curve = rated.map(({ difficulty }) => difficulty ?? 0);
    rated.forEach((row, index) => (row.spike = isSpike(curve, index)));
  }
  return rows;
}

export function isBroken({ verdict, stale }: PackRow): boolean {
  return !stale && (verdict === 'unwinnable' || verdict === 'invalid');
}

/** One level, or two in a row, far above the levels on both sides. */
export function isSpike(curve: readonly number[], index: number): boolean {
  const last = curve.length - 1;
  if (curve.length < 3) return false;
  if (index === 0) return curve[0] - curve[1] >= SPIKE_AT_END;
  if (index === last) return curve[last] - curve[last - 1] >= SPIKE_AT_END;
  const standsOut = (from: number, to: number): boolean =>
    from > 0 && to < last && Math.min(curve[from], curve[to]) - Math.max(curve[from - 1], curve[to + 1]) >= SPIKE;
  return standsOut(index, index) || standsOut(index - 1, index) || standsOut(index, index + 1);
}

/** A level that cannot be won is drawn at the top of the curve. */
export function heightOf(row: PackRow): number | null {
  return isBroken(row) ? 1 : row.difficulty;
}

/** At most `most` rows for the curve. Each stretch of levels is stood for by the one that most needs attention. */
export function curvePoints(rows: readonly PackRow[], most: number): PackRow[] {
  const stretch = Math.ceil(rows.length / most);
  const urgency = (row: PackRow): number => 4 * Number(isBroken(row)) + 2 * Number(row.spike) + (heightOf(row) ?? -1);
  const points: PackRow[] = [];
  for (let first = 0; first < rows.length; first += stretch) {
    points.push(
      rows.slice(first, first + stretch).reduce((worst, row) => (urgency(row) > urgency(worst) ? row : worst)),
    );
  }
  return points.filter((row) => heightOf(row) !== null);
}

/** Rows without a value go last in either direction. */
export function sortRows(rows: readonly PackRow[], { key, descending }: Sort): PackRow[] {
  const valueOf = (row: PackRow): string | number | null =>
    key === 'verdict' ? row.verdict && verdictsWorstFirst.indexOf(row.verdict) : row[key];
  return rows.toSorted((first, second) => {
    const [a, b] = [valueOf(first), valueOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    return descending ? -order : order;
  });
}
