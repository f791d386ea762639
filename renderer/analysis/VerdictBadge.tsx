import { CircleCheck, CircleHelp, CircleX, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { verdictLabels } from '../../shared/planning/table/result-columns.ts';
import type { Report, Verdict } from '../../shared/puzzles/analysis.ts';
import { Badge, type Tone } from '../ui/layout.tsx';
import styles from './analysis.module.css';
import { useStatus } from './store.ts';

const verdictLooks: Record<Verdict, { icon: LucideIcon; tone: Tone }> = {
  winnable: { icon: CircleCheck, tone: 'good' },
  unwinnable: { icon: CircleX, tone: 'danger' },
  unknown: { icon: CircleHelp, tone: 'warning' },
  invalid: { icon: TriangleAlert, tone: 'danger' },
};

/** A stale verdict loses its colour. */
export function VerdictBadge({
  verdict,
  withoutGoal,
  stale,
}: Pick<Report, 'verdict' | 'withoutGoal'> & { stale: boolean }): ReactNode {
  if (withoutGoal) return <Badge>{t('No goal')}</Badge>;
  const { icon, tone } = verdictLooks[verdict];
  return (
    <Badge icon={icon} tone={stale ? undefined : tone}>
      {translate(verdictLabels[verdict])}
    </Badge>
  );
}

/** A level's verdict as one icon, for lists. Nothing until it has been analysed, or if it has no goal. */
export function VerdictIcon({ level }: { level: Level }): ReactNode {
  const { result, stale } = useStatus(level);
  if (!result || result.report.withoutGoal) return null;
  const { icon: Icon, tone } = verdictLooks[result.report.verdict];
  const label = verdictLabels[result.report.verdict];
  const name = stale ? t('{label}, stale', { label }) : translate(label);
  return (
    <span
      className={styles.verdictIcon}
      style={stale ? undefined : { color: `var(--${tone})` }}
      role="img"
      aria-label={name}
      title={name}
    >
      <Icon size={15} />
    </span>
  );
}
