import type { ReactNode } from 'react';
import { formatLine, formatMove, type Notation } from '../../../shared/puzzles/xiangqi/notation.ts';
import { BLACK, type Setup } from '../../../shared/puzzles/xiangqi/pieces.ts';
import styles from './MoveList.module.css';

export const languages = { traditional: 'zh-Hant', simplified: 'zh-Hans', wxf: undefined };

export interface MoveListProps {
  label: string;
  /** The position before the first move. */
  setup: Setup;
  moves: readonly string[];
  notation: Notation;
}

/** Numbered rows of Red's move and Black's. */
export function MoveList({ label, setup, moves, notation }: MoveListProps): ReactNode {
  const written = [...(setup.side === BLACK ? ['…'] : []), ...formatLine(setup, moves, notation)];
  const rows = Array.from({ length: Math.ceil(written.length / 2) }, (_, row) => written.slice(row * 2, row * 2 + 2));
  return (
    <ol className={styles.list} aria-label={label} lang={languages[notation]}>
      {rows.map(([red, black], row) => (
        <li key={row}>
          <span className={styles.red}>{red}</span> <span>{black}</span>
        </li>
      ))}
    </ol>
  );
}

export function WrittenMove({
  setup,
  move,
  notation,
}: Pick<MoveListProps, 'setup' | 'notation'> & { move: string }): ReactNode {
  return (
    <span className={styles.move} lang={languages[notation]}>
      {formatMove(setup, move, notation)}
    </span>
  );
}
