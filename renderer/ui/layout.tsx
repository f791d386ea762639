import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** A titled group of fields, with optional buttons beside the title. */
export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.section} role="group" aria-label={title}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** Pushes what follows it to the far end of a row. */
export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}

export type Tone = 'good' | 'warning' | 'danger';

/** Small explanatory text. */
export function Note({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <p className={styles.note} data-tone={tone}>
      {children}
    </p>
  );
}

export function Badge({
  tone,
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {Icon && <Icon size={13} />}
      {children}
    </span>
  );
}

/** What an empty panel shows: what is missing, and what to do next. */
export function Empty({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.empty}>
      <Icon size={22} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

/** `share` runs from 0 to 1. Without it, the bar only shows that work is under way. */
export function Progress({ label, share }: { label: string; share?: number }): ReactNode {
  return <progress className={styles.progress} aria-label={label} value={share} />;
}
