import { useState } from 'react';
import { t } from '../../shared/messages.ts';
import { SearchField } from './fields.tsx';
import { Note } from './layout.tsx';
import { ROWS_ON_PAGE, usePage, type Page } from './use-page.tsx';

/** A shorter list is quicker to read than to search. */
const SEARCHED_FROM = ROWS_ON_PAGE;

interface Search<Item> {
  /** The list's name. */
  label: string;
  nameOf: (item: Item) => string;
  size: number;
  /** Whenever this index changes, its page is shown. -1 is none. */
  chosen: number;
}

/** `usePage` for named things. A long list also gets a search field, so the controls belong above it. */
export function useSearchedPage<Item>(
  items: readonly Item[],
  { label, nameOf, size, chosen }: Search<Item>,
): Omit<Page<Item>, 'show'> {
  const [query, setQuery] = useState('');
  const isLong = items.length >= SEARCHED_FROM;
  const wanted = isLong ? query.trim().toLowerCase() : '';
  const found = [...items.keys()].filter((index) => !wanted || nameOf(items[index]).toLowerCase().includes(wanted));
  const page = usePage(found, { size, chosen: found.indexOf(chosen) });
  const controls = isLong && (
    <>
      <SearchField {...{ label, query }} count={items.length} onChange={setQuery} />
      {found.length === 0 && <Note>{t('Nothing has that name.')}</Note>}
      {page.controls}
    </>
  );
  return { entries: page.entries.map(([, index]) => [index, items[index]]), controls };
}
