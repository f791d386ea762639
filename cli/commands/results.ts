import type { Command } from 'commander';
import { readResults } from '../../electron/files/exchange/results.ts';
import { InputError } from '../../shared/errors.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { filterPlaytests, joinPlaytests, noPlaytests } from '../../shared/pack/playtests.ts';
import { testedLevels, testerName } from '../../shared/planning/attempts/level-results.ts';
import { playersUpdateFor, withPlayersUpdated } from '../../shared/planning/attempts/players.ts';
import { withoutOlderVersions, withoutTesters } from '../../shared/planning/attempts/removal.ts';
import { collect, levelOption, packArgument } from '../arguments.ts';
import { EXIT_FAILURE, printJson, printLines, printStatus, printWarnings } from '../output.ts';
import { withProgress } from '../progress.ts';
import { packSaver } from './change-pack.ts';
import { openPack } from './open-pack.ts';
import { describeFile, describeLevel, levelJson } from './results-output.ts';

interface ResultsFlags {
  level?: string[];
  json?: boolean;
  save?: boolean;
  setPlayers?: boolean;
  force?: boolean;
  removeTester?: string[];
  removeOlder?: boolean;
  removeAll?: boolean;
}

export function addResultsCommand(program: Command): void {
  program
    .command('results')
    .description(t("show testers' results for each level: those in the pack, and those in the files"))
    .addArgument(packArgument())
    .argument('[files...]', t('what testers saved with “Send results”'))
    .addOption(levelOption())
    .option('--json', t('print the results as JSON, with every attempt'))
    .option('--save', t("keep the files' results, and the changes below, in the pack"))
    .option('--set-players', t("make the testers' attempts and wins each level's players' results"))
    .option('--force', t("also replace players' results that come from more attempts"))
    .option('--remove-tester <name>', t("remove a tester's results, by name or id; repeat it for more"), collect)
    .option('--remove-older', t('remove results on older versions of levels'))
    .option('--remove-all', t('remove the results that the pack holds, before the files are read'))
    .action(run);
}

async function run(path: string, paths: string[], flags: ResultsFlags): Promise<void> {
  if (flags.save && findImporter(path)) throw new InputError(msg('only a .tilepack can keep results'), [path]);
  const save = packSaver(path, { dryRun: !flags.save });
  const opened = openPack(path, flags.level);
  const start = flags.removeAll ? { ...opened, playtests: undefined } : opened;
  const { records, files, refusals, warnings } = await withProgress(msg('Checking wins'), (onProgress) =>
    readResults(start, paths, onProgress),
  );
  if (refusals.length > 0) {
    printStatus(refusals.map((error) => msg('error: {error}', { error })));
    process.exitCode = EXIT_FAILURE;
    return;
  }
  printWarnings(warnings);

  const playtests = filterPlaytests(joinPlaytests([start.playtests, records]), () => true);
  const pruned = withRemovals({ ...start, playtests }, flags);
  const pack = flags.setPlayers ? withPlayers(pruned, flags) : pruned;
  await save(pack);
  if (!flags.save && (flags.setPlayers ?? flags.removeTester ?? flags.removeOlder ?? flags.removeAll))
    printWarnings([msg('the pack was not changed; add --save to keep the changes')]);

  const levels = testedLevels(pack).filter(({ id }) => flags.level?.includes(id) ?? true);
  if (flags.json) return printJson({ files, levels: levels.map((level) => levelJson(level, pack)) });
  printLines([
    ...files.map(describeFile),
    ...levels.flatMap((level) => describeLevel(level, pack)),
    msg('{levels, plural, =0 {No level has results} one {# level has results} other {# levels have results}}', {
      levels: levels.length,
    }),
    ...(flags.save ? [msg('Saved {path}', { path })] : []),
  ]);
}

function withRemovals(pack: Pack, { removeTester = [], removeOlder }: ResultsFlags): Pack {
  const { testers } = pack.playtests ?? noPlaytests;
  const ids = removeTester.flatMap((name) => {
    const named = testers.filter(({ id }) => id === name || translate(testerName(pack, id)) === name);
    if (named.length === 0) throw new InputError(msg('there are no results from a tester called "{name}"', { name }));
    return named.map(({ id }) => id);
  });
  const rest = { ...pack, playtests: withoutTesters(pack, ids) };
  return removeOlder ? { ...rest, playtests: withoutOlderVersions(rest) } : rest;
}

function withPlayers(pack: Pack, { level: ids, force }: ResultsFlags): Pack {
  const updates = testedLevels(pack).flatMap((level) => {
    const update = (ids?.includes(level.id) ?? true) ? playersUpdateFor(level, pack) : undefined;
    if (force || !update?.losesAttempts) return update ?? [];
    printWarnings([
      msg('level "{id}" keeps its players\' results, which come from more attempts; --force replaces them', {
        id: level.id,
      }),
    ]);
    return [];
  });
  return { ...pack, levels: withPlayersUpdated(pack.levels, updates) };
}
