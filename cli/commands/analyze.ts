import type { Command } from 'commander';
import { currentLanguage, msg, t, translate, type Localizable, type Message } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { hasOlderResults } from '../../shared/planning/players/imported.ts';
import { describePrediction } from '../../shared/planning/players/wording.ts';
import { predictionOf, standingOf } from '../../shared/planning/targets/standing.ts';
import { describeMiss } from '../../shared/planning/targets/wording.ts';
import type { Report, Verdict } from '../../shared/puzzles/analysis.ts';
import { identityOf, inUserLanguage, kindOf } from '../../shared/puzzles/registry.ts';
import { levelOption, packArgument, wholeNumber } from '../arguments.ts';
import { EXIT_FINDINGS, inColumns, printJson, printLines } from '../output.ts';
import { analyseLevels } from './analyse-levels.ts';
import { describeProblem } from './check.ts';
import { openPack } from './open-pack.ts';

interface AnalyzeFlags {
  level?: string[];
  runs?: number;
  depth?: number;
  seed?: number;
  workers?: number;
  json?: boolean;
  cache: boolean;
}

const verdictWords: Record<Verdict, Message> = {
  winnable: msg('winnable'),
  unwinnable: msg('unwinnable'),
  unknown: msg('unknown'),
  invalid: msg('invalid'),
};

export function addAnalyzeCommand(program: Command): void {
  program
    .command('analyze')
    .alias('analyse')
    .description(t('find whether each level can be won, and how hard it is'))
    .addArgument(packArgument())
    .addOption(levelOption())
    .option('--runs <n>', t('how many games the bots play on each level'), wholeNumber(1, 1_000_000))
    .option(
      '--depth <n>',
      t("try every xiangqi move for wins up to this long, instead of each level's search depth"),
      wholeNumber(1, 50),
    )
    .option('--seed <n>', t("instead of each level's own seed"), wholeNumber(0, 2 ** 32 - 1))
    .option('--workers <n>', t('how many threads to use; one per core by default'), wholeNumber(1, 256))
    .option('--no-cache', t('analyse again, and neither read nor keep earlier results'))
    .option('--json', t('print the reports as JSON'))
    .action(run);
}

async function run(path: string, { level: ids, json, ...settings }: AnalyzeFlags): Promise<void> {
  const pack = openPack(path, ids);
  const levels = ids ? pack.levels.filter(({ id }) => ids.includes(id)) : pack.levels;
  const context = contextOf(pack);
  const reports = await analyseLevels(pack, levels.map(inUserLanguage), settings);

  if (reports.some(({ verdict }) => verdict === 'invalid' || verdict === 'unwinnable'))
    process.exitCode = EXIT_FINDINGS;
  if (json) printJson({ levels: levels.map((level, index) => jsonOf(level, reports[index], pack)) });
  else printLines([...tableOf(levels, reports, context), totalsOf(reports)]);
}

function jsonOf(level: Level, report: Report, pack: Pack): object {
  const { verdict, summary, difficulty, problems } = report;
  const { target = null, players } = level;
  const context = contextOf(pack);
  const prediction = predictionOf(level, report, context);
  return {
    id: level.id,
    kind: identityOf(level, context).name,
    verdict,
    ...kindOf(level).analysis?.fields(verdict === 'invalid' ? null : report, level, context),
    summary: translate(summary),
    difficulty,
    target,
    offTarget: standingOf(level, report, context)?.off ?? null,
    players: players
      ? { attempts: players.attempts, wins: players.wins, olderVersion: hasOlderResults(level, pack) }
      : null,
    prediction: prediction && { winRate: prediction.rate, interval: prediction.interval },
    problems: problems.map((problem) => ({ ...problem, message: translate(problem.message) })),
  };
}

function tableOf(levels: readonly Level[], reports: readonly Report[], context: PackContext): string[] {
  const rows = levels.map((level, index) => {
    const { verdict, summary } = reports[index];
    const { name, label } = identityOf(level, context);
    // A kind's name is an English word.
    return [level.id, currentLanguage() === 'en' ? name : label, verdictWords[verdict], summary];
  });
  return inColumns(rows).flatMap((line, index) => {
    const remarks = [
      ...reports[index].problems.map(describeProblem),
      ...remarksOn(levels[index], reports[index], context),
    ];
    return [line, ...remarks.map((remark) => `  ${translate(remark)}`)];
  });
}

function remarksOn(level: Level, report: Report, context: PackContext): Localizable[] {
  const prediction = predictionOf(level, report, context);
  const miss = describeMiss(level, standingOf(level, report, context), context);
  return [prediction && describePrediction(prediction), miss].filter((remark) => remark !== null);
}

function totalsOf(reports: readonly Report[]): Localizable {
  const totals = Object.entries(verdictWords).flatMap(([verdict, word]) => {
    const amount = reports.filter((report) => report.verdict === verdict).length;
    return amount > 0 ? [msg('{amount} {verdict}', { amount, verdict: word })] : [];
  });
  return msg('Analysed {levels, plural, =0 {0 levels} one {# level: {totals}} other {# levels: {totals}}}', {
    levels: reports.length,
    totals,
  });
}
