import { translate } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report, Verdict } from '../../shared/puzzles/analysis.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { EXIT_FINDINGS, printJson, printLines } from '../output.ts';
import { AnalysisPool } from '../pool.ts';
import { withProgress } from '../progress.ts';
import { describeProblem } from './check.ts';
import { openPack } from './open-pack.ts';

export interface AnalyzeFlags {
  level?: string[];
  runs?: number;
  seed?: number;
  workers?: number;
  json?: boolean;
}

type Entry = Pick<Level, 'id' | 'kind'> & Omit<Report, 'replay'>;

const VERDICTS: readonly Verdict[] = ['winnable', 'unwinnable', 'unknown', 'invalid'];

export async function run(path: string, { level: ids, runs, seed, workers, json }: AnalyzeFlags): Promise<void> {
  const pack = openPack(path, ids);
  const { levels } = pack;
  const context = contextOf(pack);
  const pool = new AnalysisPool(workers);
  const entries = await withProgress('Analysing', (report) => {
    let levelsDone = 0;
    const onProgress = (share: number): void => report((levelsDone += share), levels.length);
    const analyze = async (level: Level): Promise<Entry> => {
      const options = { seed: seed ?? level.seed, effort: 'full' as const, runs };
      return entryOf(level, await pool.analyze(level, options, { context, onProgress }), context);
    };
    return Promise.all(levels.map(analyze));
  }).finally(() => pool.close());

  if (entries.some(({ verdict }) => verdict === 'invalid' || verdict === 'unwinnable'))
    process.exitCode = EXIT_FINDINGS;
  if (json) printJson({ levels: entries });
  else printLines([...tableOf(entries), totalsOf(entries)]);
}

function entryOf(level: Level, report: Report, context: PackContext): Entry {
  const { verdict, summary, difficulty, problems } = report;
  const fields = kindOf(level).analysis?.fields(verdict === 'invalid' ? null : report, level, context);
  return {
    id: level.id,
    kind: level.kind,
    verdict,
    ...fields,
    summary: translate(summary),
    difficulty,
    problems: problems.map((problem) => ({ ...problem, message: translate(problem.message) })),
  };
}

function tableOf(entries: readonly Entry[]): string[] {
  const columns = ['id', 'kind', 'verdict'] as const;
  const widths = columns.map((column) => Math.max(...entries.map((entry) => entry[column].length)));
  return entries.flatMap((entry) => [
    [...columns.map((column, index) => entry[column].padEnd(widths[index])), translate(entry.summary)].join('  '),
    ...entry.problems.map((problem) => `  ${describeProblem(problem)}`),
  ]);
}

function totalsOf(entries: readonly Entry[]): string {
  const totals = VERDICTS.flatMap((verdict) => {
    const amount = entries.filter((entry) => entry.verdict === verdict).length;
    return amount > 0 ? [`${amount} ${verdict}`] : [];
  });
  return `Analysed ${count(entries.length, 'level')}${totals.length > 0 ? `: ${totals.join(', ')}` : ''}`;
}
