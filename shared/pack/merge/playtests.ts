import type { Pack } from '../model.ts';
import { filterPlaytests, joinPlaytests, keyOfRecord, noPlaytests, type Playtests } from '../playtests.ts';
import type { Sides } from './model.ts';

/** Testers' results never clash. What either side added is kept, and what either side removed is gone. */
export function mergePlaytests({ base, ours, theirs }: Sides): Pick<Pack, 'playtests'> {
  const [old, ...sides] = [base, ours, theirs].map((side) => timesOf(side?.playtests));
  const playtests = filterPlaytests(joinPlaytests([ours.playtests, theirs.playtests]), (record) => {
    const key = keyOfRecord(record);
    return old.get(key) !== record.at || sides.every((side) => side.has(key));
  });
  return playtests ? { playtests } : {};
}

function timesOf({ attempts, feedback }: Playtests = noPlaytests): Map<string, number> {
  return new Map([...attempts, ...feedback].map((record) => [keyOfRecord(record), record.at]));
}
