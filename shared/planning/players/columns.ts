import { plain, readOutcome } from './cells.ts';
import { finderBy, levelKeys, type KnownLevel, type LevelKey } from './known-levels.ts';
import type { PlayersCsv } from './read-csv.ts';

/** What a file's result column holds: how many attempts were won, what share was, or whether this one was. */
type ResultForm = 'wins' | 'rate' | 'outcome';

/** Which columns of a results file hold what, counted from 0. Null is none. */
export interface Columns {
  level: number;
  levelKey: LevelKey;
  /** Not read for outcomes, where each row is one attempt. */
  attempts: number | null;
  result: number | null;
  resultForm: ResultForm;
}

const headings = {
  level: /level|stage|puzzle|关卡/,
  id: /^(id|name)$/,
  attempts: /attempt|tries|plays|played|start|games|runs|尝试|挑战/,
  rate: /rate|ratio|percent|pct|%|率/,
  outcome: /outcome|result|status|结果/,
  wins: /(?<![a-z])(wins?|won)(?![a-z])|wins|complet|success|clear|pass|victor|胜|通关|成功/,
  /** Columns that only look like one of the others. */
  other: /fail|los[st]|avg|average|mean|median|time|date|(?<![a-z])per(?![a-z])|失败|平均/,
};
const SAMPLE_ROWS = 200;

/**
 * Guesses the columns that were not chosen, from the headings. A count column is never guessed from its position alone.
 */
export function guessColumns(csv: PlayersCsv, levels: readonly KnownLevel[], chosen: Partial<Columns> = {}): Columns {
  const names = csv.headers.map(plain);
  const sample = csv.rows.slice(0, SAMPLE_ROWS);
  const cellsOf = (column: number): string[] => sample.map(({ cells }) => cells.at(column) ?? '');
  const named = (heading: RegExp, ...unless: RegExp[]): number | null => {
    const column = names.findIndex(
      (name) => heading.test(name) && ![headings.other, ...unless].some((other) => other.test(name)),
    );
    return column < 0 ? null : column;
  };

  const counts = [headings.attempts, headings.wins, headings.rate];
  const level = chosen.level ?? named(headings.level, ...counts) ?? named(headings.id) ?? 0;
  const matches = levelKeys.map((key) => {
    const finder = finderBy(key, levels);
    return cellsOf(level).filter((cell) => finder.find(cell).length > 0).length;
  });
  // Ids such as 1, 2 and 4 look like numbers, so numbers are the last resort.
  const levelKey =
    chosen.levelKey ??
    levelKeys[
      Math.max(
        0,
        matches.findIndex((count) => count > 0 && count >= Math.max(matches[0], matches[1])),
      )
    ];

  const attempts =
    chosen.attempts === undefined ? named(headings.attempts, headings.rate, headings.wins) : chosen.attempts;
  const [wins, rate, outcome] = [named(headings.wins, headings.rate), named(headings.rate), named(headings.outcome)];
  const isOutcomes = (column: number | null): boolean =>
    column !== null && cellsOf(column).every((cell) => readOutcome(cell) !== null);
  const guesses: [ResultForm, number | null][] = [
    ['outcome', isOutcomes(outcome) ? outcome : attempts === null && isOutcomes(wins) ? wins : null],
    ['wins', wins],
    ['rate', rate],
  ];
  const [resultForm, result] = guesses.find(([, column]) => column !== null) ?? ['wins', null];
  return { level, levelKey, attempts, result: chosen.result ?? result, resultForm: chosen.resultForm ?? resultForm };
}
