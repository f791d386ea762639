import type { Command } from 'commander';
import { enableScriptsFor } from '../../electron/files/scripts.ts';
import { msg, t, translate, type Message } from '../../shared/messages.ts';
import { contextOf } from '../../shared/pack/context.ts';
import type { Clash } from '../../shared/pack/merge/model.ts';
import { unsettledClashes } from '../../shared/pack/merge/unsettled.ts';
import type { Level } from '../../shared/pack/model.ts';
import { checkInPack, checkLevel } from '../../shared/puzzles/analyze.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import { checkTileIds } from '../../shared/puzzles/terrain/check-tile-ids.ts';
import { packArgument } from '../arguments.ts';
import { EXIT_FINDINGS, printJson, printLines, printWarnings } from '../output.ts';
import { checkImages } from './check-images.ts';
import { openPack } from './open-pack.ts';

interface CheckFlags {
  json?: boolean;
}

const CELLS_SHOWN = 4;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description(t("list what breaks each level's rules, and images that cannot be read"))
    .addArgument(packArgument())
    .option('--json', t('print the problems as JSON'))
    .action(run);
}

async function run(path: string, { json }: CheckFlags): Promise<void> {
  const pack = openPack(path);
  const images = checkImages(pack);
  printWarnings(images.warnings);
  const clashes = unsettledClashes(pack);
  const ownProblems: Problem[][] = [];
  for (const level of pack.levels) {
    // Called each time, as a script that passes a limit leaves the sandbox unusable.
    await enableScriptsFor(pack);
    ownProblems.push(checkLevel(level, contextIn(pack, level)));
  }
  const problems = pack.levels.flatMap((level, index) =>
    [
      ...ownProblems[index],
      ...checkInPack(level, pack),
      ...checkTileIds(level, contextOf(pack), images.sizes),
      ...clashProblems(level, clashes),
      ...(images.errors.get(level) ?? []),
    ].map((problem) => ({
      level: level.id,
      ...problem,
    })),
  );
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = EXIT_FINDINGS;
  if (json)
    return printJson({ problems: problems.map((problem) => ({ ...problem, message: translate(problem.message) })) });

  printLines([
    ...problems.map((problem) => msg('{place}: {rest}', { place: problem.level, rest: describeProblem(problem) })),
    totalsOf(pack.levels.length, errors, problems.length - errors),
  ]);
}

function clashProblems(level: Level, clashes: readonly Clash[]): Problem[] {
  if (!clashes.some(({ theirs }) => theirs === level.uid)) return [];
  const message = msg('A merge kept this second version of a level. Open the pack in the editor to choose one.');
  return [{ severity: 'warning', code: 'unsettled-clash', message, cells: [] }];
}

function totalsOf(levels: number, errors: number, warnings: number): Message {
  if (errors + warnings === 0)
    return msg('Checked {levels, plural, one {# level} other {# levels}}: no problems', { levels });
  return msg(
    'Checked {levels, plural, one {# level} other {# levels}}: {errors, plural, one {# error} other {# errors}}, {warnings, plural, one {# warning} other {# warnings}}',
    { levels, errors, warnings },
  );
}

export function describeProblem({ severity, message, code, cells }: Problem): Message {
  const shown = cells
    .slice(0, CELLS_SHOWN)
    .map(([x, y]) => `${x},${y}`)
    .join(' ');
  const more = Math.max(0, cells.length - CELLS_SHOWN);
  const place = shown ? msg('{code} at {shown}{more, plural, =0 {} other { and # more}}', { code, shown, more }) : code;
  return msg('{severity, select, error {error} other {warning}}: {message} [{place}]', { severity, message, place });
}
