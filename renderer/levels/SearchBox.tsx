import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { chooseLevel } from './actions.ts';
import styles from './levels.module.css';
import { levelListOf, listedLevels, useLevelList } from './list-state.ts';

/** Filters the level list and the contact sheet alike. Enter goes to the first match. */
export function SearchBox({ id }: { id?: string }): ReactNode {
  const session = useSession();
  const query = useLevelList((list) => list.query);
  return (
    <label className={styles.search}>
      <Search size={14} />
      <input
        id={id}
        type="search"
        aria-label={t('Search levels')}
        placeholder={t('Search')}
        spellCheck={false}
        value={query}
        onChange={({ target }) => levelListOf(session).set({ query: target.value })}
        onKeyDown={({ key, nativeEvent }) => {
          const first = listedLevels(session).at(0);
          if (key === 'Enter' && !nativeEvent.isComposing && first) chooseLevel(session, first.id);
        }}
      />
    </label>
  );
}
