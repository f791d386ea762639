import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './FileList.module.css';

export function FileList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {children}
    </ul>
  );
}

export interface FileRowProps {
  icon: LucideIcon;
  name: string;
  detail: string;
  /** Stands at the far end, before the buttons. */
  note?: string;
  /** Makes the row itself a button. */
  onClick?: () => void;
  children?: ReactNode;
}

export function FileRow({ icon: Icon, name, detail, note, onClick, children }: FileRowProps): ReactNode {
  const summary = (
    <>
      <span className={styles.icon}>
        <Icon />
      </span>
      <span className={styles.text}>
        <strong>{name}</strong>
        <span title={detail}>{detail}</span>
      </span>
      {note && <span className={styles.note}>{note}</span>}
    </>
  );
  return (
    <li className={styles.row}>
      {onClick ? (
        <button type="button" className={styles.summary} onClick={onClick}>
          {summary}
        </button>
      ) : (
        <div className={styles.summary}>{summary}</div>
      )}
      {children}
    </li>
  );
}
