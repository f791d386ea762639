import { shallowEqual } from 'fast-equals';
import type { Level, Pack } from '../../pack/model.ts';
import type { PlayerResults } from '../../pack/planning.ts';
import { resultsOn } from './level-results.ts';

/** The testers' attempts and wins on a level, to become its players' results. */
export interface PlayersUpdate {
  uid: string;
  players: PlayerResults;
  /** The level has players' results for this version from more attempts, as an import from a live game gives. */
  losesAttempts: boolean;
}

/** Undefined if no attempt counts, or if the level has these results already. */
export function playersUpdateFor(level: Level, pack: Pack): PlayersUpdate | undefined {
  const results = resultsOn(level, pack);
  if (!results || results.totals.attempts === 0) return undefined;
  const { attempts, wins } = results.totals;
  const players = { attempts, wins, fingerprint: results.version };
  if (shallowEqual(players, level.players)) return undefined;
  const losesAttempts = level.players?.fingerprint === results.version && level.players.attempts > attempts;
  return { uid: level.uid, players, losesAttempts };
}

export function withPlayersUpdated(levels: readonly Level[], updates: readonly PlayersUpdate[]): Level[] {
  const byUid = new Map(updates.map(({ uid, players }) => [uid, players]));
  return levels.map((level) => (byUid.has(level.uid) ? { ...level, players: byUid.get(level.uid) } : level));
}
