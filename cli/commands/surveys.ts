import type { Command } from 'commander';
import { msg, t, translate } from '../../shared/messages.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { layoutOf } from '../../shared/planning/layout.ts';
import { NEAR_DUPLICATE } from '../../shared/planning/likeness.ts';
import {
  comparedLevels,
  describeMatch,
  findNearDuplicates,
  relationOf,
} from '../../shared/planning/near-duplicates.ts';
import { longestGap, pieceUses, stretchesOf } from '../../shared/planning/table/pieces.ts';
import { packArgument, wholeNumber } from '../arguments.ts';
import { EXIT_FINDINGS, inColumns, printJson, printLines } from '../output.ts';
import { openPack } from './open-pack.ts';

export function addDuplicatesCommand(program: Command): void {
  program
    .command('duplicates')
    .description(t('find levels that are nearly the same, also when they are mirrored or turned'))
    .addArgument(packArgument())
    .option('--least <percent>', t('how alike two levels must be'), wholeNumber(50, 100), NEAR_DUPLICATE * 100)
    .option('--json', t('print the pairs as JSON'))
    .action(findDuplicates);
}

export function addPiecesCommand(program: Command): void {
  program
    .command('pieces')
    .description(t('list where each piece first appears, and where it comes back'))
    .addArgument(packArgument())
    .option('--json', t('print the pieces as JSON'))
    .action(listPieces);
}

function findDuplicates(path: string, { least, json }: { least: number; json?: boolean }): void {
  const pack = openPack(path);
  const levels = comparedLevels(pack);
  const found = findNearDuplicates(
    levels.map((level) => layoutOf(level, pack)),
    least / 100,
  );
  if (found.length > 0) process.exitCode = EXIT_FINDINGS;
  if (json) {
    const pairs = found.map((pair) => ({
      earlier: levels[pair.earlier].id,
      later: levels[pair.later].id,
      likeness: pair.likeness,
      relation: relationOf(pair),
    }));
    return printJson({ pairs });
  }
  printLines([
    ...inColumns(found.map((pair) => [levels[pair.earlier].id, levels[pair.later].id, describeMatch(pair)])),
    msg(
      '{n, plural, =0 {No near-duplicates} one {# near-duplicate} other {# near-duplicates}} among {levels, plural, one {# level} other {# levels}}',
      { n: found.length, levels: levels.length },
    ),
  ]);
}

function listPieces(path: string, { json }: { json?: boolean }): void {
  const pack = openPack(path);
  const levels = levelsInOrder(pack.levels);
  const uses = pieceUses({ levels, context: pack, first: 1 });
  if (json) {
    const pieces = uses.map((use) => ({
      kind: use.game,
      id: use.id,
      name: translate(use.label),
      first: use.positions[0],
      longestGap: longestGap(use),
      levels: use.positions.map((position) => levels[position - 1].id),
    }));
    return printJson({ pieces });
  }
  if (uses.length === 0) return printLines([msg('No level has a piece yet')]);
  const headings = [
    msg('Kind'),
    msg('Piece'),
    msg('First level // that has the piece'),
    msg('Longest gap'),
    msg('Levels // those that have the piece'),
  ];
  const rows = uses.map((use) => [
    ...[use.game, use.label, String(use.positions[0]), String(longestGap(use))],
    stretchesOf(use)
      .map(([first, last]) => (first === last ? first : `${first}-${last}`))
      .join(', '),
  ]);
  printLines(inColumns([headings, ...rows]));
}
