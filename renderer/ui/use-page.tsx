import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { IconButton } from './Button.tsx';
import { Note, Row, Spacer } from './layout.tsx';

const FIELDS_ON_PAGE = 25;
/** Plain rows and a palette's buttons are quicker to draw. */
export const ROWS_ON_PAGE = 50;
export const BUTTONS_ON_PAGE = 80;

export interface Page<Item> {
  /** Each with its index in the whole list. */
  entries: [index: number, item: Item][];
  /** Nothing for a list that fits one page. */
  controls: ReactNode;
  /** Turns to the page that an item is on, or is about to be on. */
  show: (index: number) => void;
}

interface Paging {
  size?: number;
  /** Whenever this index changes, its page is shown. -1 is none. */
  chosen?: number;
}

/** One page of a list, which would take seconds to draw with thousands of rows. */
export function usePage<Item>(items: readonly Item[], { size = FIELDS_ON_PAGE, chosen = -1 }: Paging = {}): Page<Item> {
  const [wanted, setPage] = useState(0);
  const show = (index: number): void => setPage(Math.floor(index / size));
  const [followed, setFollowed] = useState(-1);
  if (chosen !== followed) {
    setFollowed(chosen);
    if (chosen >= 0) show(chosen);
  }
  const total = items.length;
  const last = Math.max(0, Math.ceil(total / size) - 1);
  const page = Math.min(wanted, last);
  const start = page * size;
  const entries = items.slice(start, start + size).map((item, at): [number, Item] => [start + at, item]);
  const controls = last > 0 && (
    <Row>
      <Note>
        {t('{first, number}–{last, number} of {total, number}', {
          first: start + 1,
          last: start + entries.length,
          total,
        })}
      </Note>
      <Spacer />
      <IconButton icon={ChevronLeft} label={t('Previous page')} onClick={() => setPage(page > 0 ? page - 1 : last)} />
      <IconButton icon={ChevronRight} label={t('Next page')} onClick={() => setPage(page < last ? page + 1 : 0)} />
    </Row>
  );
  return { entries, controls, show };
}
