import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { chooseLevel } from './actions.ts';
import styles from './levels.module.css';
import { listedLevels, useLevelList } from './list-state.ts';

/** Filters the level list and the contact sheet alike. Enter goes to the first match. */
export function SearchBox({ id }: { id?: string }): ReactNode {
  const query = useLevelList((list) => list.query);
  return (
    <label className={styles.search}>
      <Search size={14} />
      <input
        id={id}
        type="search"
        aria-label="Search levels"
        placeholder="Search"
        spellCheck={false}
        value={query}
        onChange={({ target }) => useLevelList.setState({ query: target.value })}
        onKeyDown={({ key }) => {
          const first = listedLevels().at(0);
          if (key === 'Enter' && first) chooseLevel(first.id);
        }}
      />
    </label>
  );
}
