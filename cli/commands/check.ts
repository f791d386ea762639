import { translate } from '../../shared/messages.ts';
import { contextOf } from '../../shared/pack/context.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { count } from '../../shared/words.ts';
import { EXIT_FINDINGS, printJson, printLines } from '../output.ts';
import { openPack } from './open-pack.ts';

export interface CheckFlags {
  json?: boolean;
}

const CELLS_SHOWN = 4;

export function run(path: string, { json }: CheckFlags): void {
  const pack = openPack(path);
  const { levels } = pack;
  const problems = levels.flatMap((level) =>
    checkLevel(level, contextOf(pack)).map((problem) => ({
      level: level.id,
      ...problem,
      message: translate(problem.message),
    })),
  );
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = EXIT_FINDINGS;
  if (json) return printJson({ problems });

  const found =
    problems.length === 0 ? 'no problems' : `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`;
  printLines([
    ...problems.map((problem) => `${problem.level}: ${describeProblem(problem)}`),
    `Checked ${count(levels.length, 'level')}: ${found}`,
  ]);
}

export function describeProblem({ severity, message, code, cells }: Problem): string {
  const shown = cells.slice(0, CELLS_SHOWN).map(([x, y]) => `${x},${y}`);
  if (cells.length > CELLS_SHOWN) shown.push(`and ${cells.length - CELLS_SHOWN} more`);
  return `${severity}: ${translate(message)} [${code}${shown.length > 0 ? ` at ${shown.join(' ')}` : ''}]`;
}
