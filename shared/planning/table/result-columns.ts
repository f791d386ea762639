import { english, msg, type Localizable, type Message } from '../../messages.ts';
import { contextOf } from '../../pack/context.ts';
import type { Level, Pack } from '../../pack/model.ts';
import type { Report, Verdict } from '../../puzzles/analysis.ts';
import type { RateColumn } from '../../puzzles/listing.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { resultsOn } from '../attempts/level-results.ts';
import { fitFor, type Prediction } from '../players/predict.ts';
import { scaleOf } from '../targets/scale.ts';
import { predictionOf, readingOf, standingOf, type Standing } from '../targets/standing.ts';
import { roughly } from '../targets/wording.ts';
import type { Column, TableSource } from './column.ts';
import { firstOfEachGame } from './games.ts';

/** Worst first. */
export const verdictLabels: Readonly<Record<Verdict, Message>> = {
  unwinnable: msg('Unwinnable'),
  invalid: msg('Invalid'),
  unknown: msg('Unknown'),
  winnable: msg('Winnable'),
};

/** A rate of fewer games says next to nothing, and is left out. */
const LEAST_GAMES = 20;

export const roughNote = msg('≈ marks a figure from a quick pass of few games. A full analysis gives a better one.');

const verdicts = Object.keys(verdictLabels);

const verdict: Column = {
  name: 'verdict',
  label: msg('Verdict'),
  type: 'text',
  read: (level, source) => source.reportOf(level)?.verdict ?? '',
  show(level, source) {
    const report = source.reportOf(level);
    return report?.withoutGoal ? msg('No goal') : report ? verdictLabels[report.verdict] : '';
  },
  order(level, source) {
    const report = source.reportOf(level);
    return report ? verdicts.indexOf(report.verdict) : undefined;
  },
};

/** What analysis found, in the terms of the target. */
const measured = sampled({
  name: 'measured',
  label: msg('Measured'),
  type: 'number',
  read: (level, source) => english(standingIn(level, source)?.text ?? ''),
  show: (level, source) => standingIn(level, source)?.fullText,
  order(level, source) {
    const standing = standingIn(level, source);
    return standing ? scaleOf(level, source.pack).valueOf(standing.difficulty) : undefined;
  },
});

const difficulty = sampled(
  rateColumn('difficulty', msg('Difficulty'), (level, source) => source.reportOf(level)?.difficulty),
);

const players = rateColumn(
  'playersRate',
  msg('Players // their win rate'),
  ({ players }) => players && players.wins / players.attempts,
);

const testers = rateColumn('testersRate', msg('Testers // their win rate'), (level, { pack }) => {
  const totals = resultsOn(level, pack)?.totals;
  return totals?.attempts ? totals.wins / totals.attempts : undefined;
});

const attempts: Column = {
  name: 'playersAttempts',
  label: msg('Attempts'),
  type: 'number',
  read: (level) => level.players?.attempts.toString() ?? '',
};

const predicted = sampled({
  ...rateColumn('predictedRate', msg('Predicted'), (level, source) => predictionIn(level, source)?.rate),
  show(level, source) {
    const prediction = predictionIn(level, source);
    if (!prediction) return '';
    const [low, high] = prediction.interval.map((bound) => Math.round(bound * 100));
    return msg('{rate, number, percent} ({low, number}–{high, number})', { rate: prediction.rate, low, high });
  },
});

/** The names of the result columns that do not depend on which levels are listed. */
export const resultNames: readonly string[] = [
  ...[verdict, measured, difficulty, testers, players, attempts, predicted],
  ...kinds.flatMap(({ listing }) => listing?.rates ?? []),
].map(({ name }) => name);

/** The results that stand beside the target. */
export function mainResults(pack: Pack, levels: readonly Level[]): Column[] {
  const isPredicted = [...firstOfEachGame(levels, pack).values()].some((level) => fitFor(level, pack)?.model);
  return [measured, verdict, ...(pack.playtests ? [testers] : []), players, ...(isPredicted ? [predicted] : [])];
}

/** The bots of these levels' kinds, and the other figures. */
export function otherResults(levels: readonly Level[]): Column[] {
  const present = new Set(levels.map(({ kind }) => kind));
  const rates = kinds.flatMap(({ name, listing }) => (present.has(name) ? (listing?.rates ?? []) : []));
  const bots = [...new Map(rates.map(({ name, label }) => [name, label]))].map(([name, label]) => {
    const rateOf = (level: Level): RateColumn | undefined =>
      kindOf(level).listing?.rates?.find((rate) => rate.name === name);
    const column = rateColumn(name, label, (level, source) => {
      const report = validReport(level, source);
      return report && rateOf(level)?.read(report);
    });
    return sampled(column, (level, report) => rateOf(level)?.games(report));
  });
  return [...bots, difficulty, ...(levels.some((level) => level.players) ? [attempts] : [])];
}

export function standingIn(level: Level, source: TableSource): Standing | null {
  const report = validReport(level, source);
  return report && standingOf(level, report, contextOf(source.pack));
}

function predictionIn(level: Level, source: TableSource): Prediction | null {
  const report = validReport(level, source);
  return report && predictionOf(level, report, contextOf(source.pack));
}

/** The report of an invalid level has none of its kind's own fields. */
function validReport(level: Level, source: TableSource): Report | null {
  const report = source.reportOf(level);
  return report?.verdict === 'invalid' ? null : report;
}

/** A figure that may come from games. It is left out if they are too few, and marked on screen after a quick pass. */
function sampled(
  column: Column,
  gamesOf = (level: Level, report: Report): number | undefined => readingOf(level, report)?.games,
): Column {
  const games = (level: Level, source: TableSource): number | undefined => {
    const report = validReport(level, source);
    return report ? gamesOf(level, report) : undefined;
  };
  const isTooFew = (level: Level, source: TableSource): boolean => (games(level, source) ?? Infinity) < LEAST_GAMES;
  const isRough = (level: Level, source: TableSource): boolean =>
    Boolean(source.isQuick?.(level)) && games(level, source) !== undefined;
  return {
    ...column,
    read: (level, source) => (isTooFew(level, source) ? '' : column.read(level, source)),
    order: (level, source) => (isTooFew(level, source) ? undefined : column.order?.(level, source)),
    show(level, source) {
      const figure = isTooFew(level, source) ? '' : column.show?.(level, source);
      return figure && isRough(level, source) ? roughly(figure) : figure;
    },
    hint(level, source) {
      if (isTooFew(level, source)) return msg('Too few games were played to give a rate.');
      return isRough(level, source) ? roughNote : undefined;
    },
  };
}

function rateColumn(
  name: string,
  label: Localizable,
  rateOf: (level: Level, source: TableSource) => number | null | undefined,
): Column {
  const order: Column['order'] = (level, source) => rateOf(level, source) ?? undefined;
  const written =
    <Text>(write: (share: number) => Text) =>
    (level: Level, source: TableSource): Text | '' => {
      const share = order(level, source);
      return share === undefined ? '' : write(share);
    };
  return {
    ...{ name, label, type: 'number', order },
    read: written((share) => `${Math.round(share * 1000) / 10}%`),
    show: written((share) => msg('{share, number, percent}', { share })),
  };
}
