import type { Level, Pack } from '../../pack/model.ts';
import type { PlayerResults } from '../../pack/planning.ts';
import { versionOf } from '../attempts/versions.ts';

/**
 * A level's results after an import. A file does not say which version was played, so it is taken to be the present
 * one, unless the counts are those that the level has already or the designer says that they are for the earlier one.
 */
export function importedResults(
  level: Level,
  pack: Pack,
  { attempts, wins }: Pick<PlayerResults, 'attempts' | 'wins'>,
  isEarlierVersion: boolean,
): PlayerResults {
  const { players } = level;
  const keepsVersion = players && (isEarlierVersion || (players.attempts === attempts && players.wins === wins));
  return { attempts, wins, fingerprint: keepsVersion ? players.fingerprint : versionOf(level, pack) };
}

/** Whether the level has results, and has been edited since they came in. */
export function hasOlderResults(level: Level, pack: Pack): boolean {
  return level.players !== undefined && level.players.fingerprint !== versionOf(level, pack);
}
