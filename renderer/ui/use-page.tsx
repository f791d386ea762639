import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { IconButton } from './Button.tsx';
import { Note, Row, Spacer } from './layout.tsx';

const PAGE_SIZE = 25;

export interface Page<Item> {
  /** Each with its index in the whole list. */
  entries: [index: number, item: Item][];
  /** Nothing for a list that fits one page. */
  controls: ReactNode;
  /** Turns to the page that an item is on, or is about to be on. */
  show: (index: number) => void;
}

/** One page of a list of fields, which would take seconds to draw with thousands of rows. */
export function usePage<Item>(items: readonly Item[]): Page<Item> {
  const [wanted, setPage] = useState(0);
  const total = items.length;
  const last = Math.max(0, Math.ceil(total / PAGE_SIZE) - 1);
  const page = Math.min(wanted, last);
  const start = page * PAGE_SIZE;
  const entries = items.slice(start, start + PAGE_SIZE).map((item, at): [number, Item] => [start + at, item]);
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
  return { entries, controls, show: (index) => setPage(Math.floor(index / PAGE_SIZE)) };
}
