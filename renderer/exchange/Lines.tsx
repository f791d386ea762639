import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Tone } from '../ui/layout.tsx';
import styles from './exchange.module.css';

const MOST_SHOWN = 500;

interface LinesProps {
  label: string;
  lines: readonly ReactNode[];
  /** How many there are, where `lines` has only the first. */
  total?: number;
  tone?: Tone;
}

/** A titled, scrolling list of file names or notes. Nothing if there are none. */
export function Lines({ label, lines, total = lines.length, tone }: LinesProps): ReactNode {
  if (lines.length === 0) return null;
  const shown = lines.slice(0, MOST_SHOWN);
  return (
    <div className={styles.lines} data-tone={tone}>
      <h3>
        {label} <span>{t('({total, number}) // how many a list has', { total })}</span>
      </h3>
      <ul aria-label={label} tabIndex={0}>
        {shown.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {total > shown.length && <li>{t('and {n, number} more', { n: total - shown.length })}</li>}
      </ul>
    </div>
  );
}
