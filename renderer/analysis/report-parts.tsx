import { cloneElement, useRef, type ReactElement, type ReactNode } from 'react';
import { ResponsiveContainer } from 'recharts';
import { Deferred } from '../ui/Deferred.tsx';
import type { Tone } from '../ui/layout.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { useSize } from '../ui/use-size.ts';
import styles from './report-parts.module.css';

/** A report's blocks side by side. They wrap where the dock is narrow. */
export function ReportColumns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** Two columns of `Stat`s. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.stats}>{children}</dl>;
}

export interface StatProps {
  label: string;
  value: ReactNode;
  /** Small text after the value, such as its interval. */
  detail?: string;
  /** Explains the figure on hover. */
  help?: string;
  tone?: Tone;
  /** Says what the figure means. The figure then takes both columns. */
  meaning?: string;
}

export function Stat({ label, value, detail, help, tone, meaning }: StatProps): ReactNode {
  return (
    <div className={styles.stat} data-wide={meaning !== undefined}>
      {help ? (
        <Explained as="dt" help={help}>
          {label}
        </Explained>
      ) : (
        <dt>{label}</dt>
      )}
      <dd style={tone && { color: `var(--${tone})` }}>
        {value} {detail && <small>{detail}</small>}
      </dd>
      {meaning && <dd className={styles.meaning}>{meaning}</dd>}
    </div>
  );
}

interface ExplainedProps {
  as?: 'dt' | 'span';
  help: string;
  children: ReactNode;
}

/** A term with a dotted line under it, which shows that a tooltip explains it. */
export function Explained({ as: Term = 'span', help, children }: ExplainedProps): ReactNode {
  return (
    <Tooltip label={help} side="top">
      <Term className={styles.explained} aria-description={help}>
        {children}
      </Term>
    </Tooltip>
  );
}

/** A titled block that takes a share of the spare width. */
export function ReportBlock({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.block} role="group" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

type Chart = ReactElement<{ children?: ReactNode }>;

/** A block that one recharts chart fills. Style its parts with `chartStyle`. */
export function ChartBlock({ title, children }: { title: string; children: Chart }): ReactNode {
  return (
    <ReportBlock title={title}>
      <ChartFrame>{children}</ChartFrame>
    </ReportBlock>
  );
}

/**
 * Fits a chart to the room that is left in a column, without letting the chart's own size stretch the column. Recharts
 * renders several times over as it starts, so the empty chart and its parts are built in two turns.
 */
export function ChartFrame({ children: chart }: { children: Chart }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  return (
    <div className={styles.chart}>
      <div ref={room}>
        {size.height > 0 && (
          <Deferred>
            <ResponsiveContainer {...size}>
              {cloneElement(chart, {}, <Deferred>{chart.props.children}</Deferred>)}
            </ResponsiveContainer>
          </Deferred>
        )}
      </div>
    </div>
  );
}
