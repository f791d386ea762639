import { levelsByUid } from '../../pack/levels-by-uid.ts';
import type { Pack } from '../../pack/model.ts';
import { filterPlaytests, noPlaytests, type Playtests } from '../../pack/playtests.ts';
import { versionOf } from './versions.ts';

export function withoutTesters({ playtests = noPlaytests }: Pack, ids: readonly string[]): Playtests | undefined {
  return filterPlaytests(playtests, ({ tester }) => !ids.includes(tester));
}

/** Without what is about an older version of a level, or about a level that has been deleted. */
export function withoutOlderVersions(pack: Pack): Playtests | undefined {
  const levels = levelsByUid(pack.levels);
  return filterPlaytests(pack.playtests ?? noPlaytests, (record) => {
    const level = levels.get(record.level);
    return level !== undefined && versionOf(level, pack) === record.version;
  });
}
