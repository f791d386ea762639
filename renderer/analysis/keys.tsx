import type { ReactNode } from 'react';
import styles from './keys.module.css';

/** Says what the marks or colours of a chart or of the board mean. Its entries wrap. */
export function Key({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.key}>{children}</div>;
}

interface KeyEntryProps {
  /** A small copy of the mark, or else the colour of a plain swatch. */
  mark?: ReactNode;
  color?: string;
  children: ReactNode;
}

export function KeyEntry({ mark, color, children }: KeyEntryProps): ReactNode {
  return (
    <span className={styles.entry}>
      {color ? <i style={{ background: color }} /> : mark}
      <span>{children}</span>
    </span>
  );
}

/** Under a chart: what its horizontal axis counts. */
export function AxisName({ children }: { children: string }): ReactNode {
  return <p className={styles.axis}>{children}</p>;
}
