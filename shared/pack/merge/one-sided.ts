import { msg, type Localizable } from '../../messages.ts';
import type { Level } from '../model.ts';
import { branches, type Sides } from './model.ts';
import type { Row } from './rows.ts';

// Without a base, a level that only one side has was either added there, or deleted by the other side.

/**
 * Git takes a level that one side added without a conflict, unless the other side added one in the same place. So a
 * level in a conflict whose other side is empty was deleted by one side and edited by the other.
 */
export function deletedAndEdited(rows: readonly Row<Level>[], { unopposed }: Sides): Set<Row<Level>> {
  const runs: Row<Level>[][] = [[]];
  for (const row of rows) {
    if (isOneSided(row)) runs[runs.length - 1].push(row);
    else runs.push([]);
  }
  const uncontested = runs.filter((run) => branches.some((branch) => run.every((row) => row[branch])));
  return new Set(uncontested.flat().filter(({ ours, theirs }) => unopposed?.has((ours ?? theirs)?.uid ?? '')));
}

/** Names the levels that only one side has. */
export function oneSidedNotes(rows: readonly Row<Level>[]): Localizable[] {
  return branches.flatMap((branch) => {
    const levels = rows.filter(isOneSided).flatMap((row) => row[branch] ?? []);
    if (levels.length === 0) return [];
    return msg(
      '{branch, select, ours {Kept from our side only: {levels}.} other {Kept from their side only: {levels}.}}',
      {
        branch,
        levels: levels.map(levelLabel),
      },
    );
  });
}

export function levelLabel({ id, name }: Level): Localizable {
  return name === id || name === '' ? msg('"{id}"', { id }) : msg('"{id}" ({name})', { id, name });
}

function isOneSided({ base, ours, theirs }: Row<Level>): boolean {
  return !base && !(ours && theirs);
}
