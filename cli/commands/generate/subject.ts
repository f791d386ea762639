import { deepEqual } from 'fast-equals';
import { absolutePath, realPath } from '../../../electron/files/locations.ts';
import { InputError, within } from '../../../shared/errors.ts';
import { msg } from '../../../shared/messages.ts';
import { contextOf } from '../../../shared/pack/context.ts';
import { createPack, type Level, type Pack } from '../../../shared/pack/model.ts';
import { levelsInOrder } from '../../../shared/pack/variants.ts';
import { basisOf, basisOfKind, levelsOfGame } from '../../../shared/planning/generate/basis.ts';
import type { Basis } from '../../../shared/puzzles/generation.ts';
import { identityOf, kindNamed, kindOf } from '../../../shared/puzzles/registry.ts';
import { gamesIn } from '../../../shared/puzzles/scripted/game.ts';
import { scripted } from '../../../shared/puzzles/scripted/index.ts';
import { startingLevel } from '../../../shared/puzzles/scripted/level.ts';
import { linkOf } from '../../../shared/sandbox/links.ts';
import { printWarnings } from '../../output.ts';
import { loadGameFile } from '../load-scripts.ts';
import { openPack } from '../open-pack.ts';
import type { GenerateFlags } from './flags.ts';

/** What a call generates levels of. */
export interface Subject {
  kind: string;
  /** The name of the kind, or of the scripted game. */
  game: string;
  basis: Basis;
  /** The pack that the basis comes from. New levels are unlike its levels. */
  source: Pack;
  /** For a scripted game: the file that it follows. */
  script?: string;
}

/** `destination` is the pack that the levels are added to, which may be empty. */
export async function subjectOf(flags: GenerateFlags, destination: Pack): Promise<Subject> {
  if (flags.like !== undefined) return subjectLike(flags.like, flags, destination);
  if (flags.game !== undefined) return subjectOfScript(flags.game, destination);
  if (flags.kind === undefined) throw new InputError(msg('say what to generate, with --kind, --game or --like'));
  const { name } = kindNamed(flags.kind);
  return { kind: name, game: name, basis: basisOfKind(name, destination), source: destination };
}

async function subjectOfScript(path: string, destination: Pack): Promise<Subject> {
  const loaded = await loadGameFile(path);
  const { name } = loaded.data.outline;
  const carried = gamesIn(destination).find(({ data }) => data.outline.name === name);
  if (carried && !deepEqual(carried.data.script?.lines, loaded.data.script?.lines)) {
    const problem = msg(
      'the pack carries another version of this script; open the pack in the editor to bring it up to date',
    );
    throw new InputError(problem, [path]);
  }
  const game = carried ?? loaded;
  const source = carried ? destination : createPack(name);
  const withGame = { ...source, definitions: carried ? source.definitions : [game] };
  const basis = basisOf(scripted.name, withGame, [], startingLevel(game).settings);
  return { kind: scripted.name, game: name, basis, source: withGame, script: absolutePath(path) };
}

function subjectLike(path: string, { output, add, level, vary }: GenerateFlags, destination: Pack): Subject {
  const ids = vary === undefined ? level : [vary];
  const opened = openPack(path, ids);
  const source =
    add && output !== undefined && realPath(output) === realPath(path) && destination.levels.length > 0
      ? destination
      : opened;
  const context = contextOf(source);
  const chosen = ids ? source.levels.filter(({ id }) => ids.includes(id)) : levelsInOrder(source.levels);
  const models = within(path, () => commonestGame(chosen, source));
  const { name: game } = identityOf(models[0], context);
  if (models.length < chosen.length) {
    printWarnings([
      msg('only the {count, number} {game} levels are followed; choose others with --level', {
        count: models.length,
        game,
      }),
    ]);
  }
  const definition = gamesIn(source).find(({ data }) => data.outline.name === game);
  const { kind } = models[0];
  return {
    kind,
    game,
    basis: basisOf(kind, context, models),
    source,
    script: definition && linkOf(definition.uid, source),
  };
}

function commonestGame(levels: readonly Level[], pack: Pack): Level[] {
  const context = contextOf(pack);
  const usable = levels.filter((level) => kindOf(level).generation);
  const games = new Set(usable.map((level) => identityOf(level, context).name));
  const commonest = [...games]
    .map((game) => levelsOfGame(usable, game, context))
    .sort((a, b) => b.length - a.length)
    .at(0);
  if (!commonest) throw new InputError(msg('it has no level of a kind that can be generated'));
  return commonest;
}
