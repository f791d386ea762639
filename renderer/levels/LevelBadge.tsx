import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { VerdictIcon } from '../analysis/VerdictBadge.tsx';
import { useChecks } from '../problems/level-problems.ts';
import styles from './levels.module.css';

/** A level's errors, or else its warnings and its verdict. */
export function LevelBadge({ level }: { level: Level }): ReactNode {
  const problems = useChecks(level) ?? [];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const label = errors
    ? t('{n, plural, one {# error} other {# errors}}', { n: errors })
    : t('{n, plural, one {# warning} other {# warnings}}', { n: problems.length });
  return (
    <span className={styles.badges}>
      {problems.length > 0 && (
        <span role="img" aria-label={label} title={label} data-severity={errors ? 'error' : 'warning'}>
          {errors ? <CircleAlert size={15} /> : <TriangleAlert size={15} />}
        </span>
      )}
      {errors === 0 && <VerdictIcon level={level} />}
    </span>
  );
}
