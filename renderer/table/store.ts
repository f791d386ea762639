import type { Sort } from '../../shared/planning/table/columns.ts';
import { storeHook } from '../session/context.ts';
import { perSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

export type Trouble = 'offTarget' | 'spike' | 'broken' | 'unanalysed';

/** What is being typed into a cell. */
export interface Draft {
  uid: string;
  column: string;
  text: string;
  /** It began with a letter and not with Enter, so the arrows end it. */
  isQuick: boolean;
}

/** Columns go by their names. The selected rows are the session's selected levels, and the active one its level. */
export interface TableState {
  sort: Sort | null;
  /** By column: the text that a row must show there. */
  only: Readonly<Record<string, string>>;
  trouble: Trouble | null;
  hidesVariants: boolean;
  /** That of the active cell. */
  column: string;
  /** The corner of the selection that Shift moves. */
  corner: { uid: string; column: string } | null;
  draft: Draft | null;
}

export const unfiltered = { only: {}, trouble: null, hidesVariants: false } as const;

const initial: TableState = { ...unfiltered, sort: null, column: 'name', corner: null, draft: null };

export const tableOf = perSession((session) => {
  const table = new Store(initial);
  session.onPackReplaced(() => table.set(initial));
  return table;
});

export const useTable = storeHook(tableOf);

interface ColumnChoices {
  hidden: readonly string[];
  widths: Readonly<Partial<Record<string, number>>>;
}

/** Remembered between runs. */
export const columnChoicesOf = perSession(
  ({ host }) => new Store<ColumnChoices>({ hidden: [], widths: {} }, { storage: host.storage, name: 'table-columns' }),
);

export const useColumnChoices = storeHook(columnChoicesOf);
