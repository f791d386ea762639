import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Tone } from '../ui/layout.tsx';
import styles from './exchange.module.css';

const MOST_SHOWN = 500;

/** A titled, scrolling list of file names or notes. Nothing if there are none. */
export function Lines({ label, lines, tone }: { label: string; lines: readonly ReactNode[]; tone?: Tone }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className={styles.lines} data-tone={tone}>
      <h3>
        {label} <span>{lines.length}</span>
      </h3>
      <ul aria-label={label} tabIndex={0}>
        {lines.slice(0, MOST_SHOWN).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_SHOWN && <li>{t('and {n, number} more', { n: lines.length - MOST_SHOWN })}</li>}
      </ul>
    </div>
  );
}
