import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { standingOf, type Standing } from '../../shared/planning/targets/standing.ts';
import { describeMiss } from '../../shared/planning/targets/wording.ts';
import { useDocument } from '../session/context.ts';
import styles from './analysis.module.css';
import { useStatus } from './store.ts';

/** Null while the level has no current report with a difficulty. */
export function useStanding(level: Level): Standing | null {
  const { result, stale } = useStatus(level);
  const context = usePackContext();
  return result && !stale ? standingOf(level, result.report, context) : null;
}

export function usePackContext(): PackContext {
  return useDocument(({ pack }) => contextOf(pack));
}

/** Says which way a level misses its target. Nothing for one that does not. */
export function OffTargetNote({ level }: { level: Level }): ReactNode {
  const standing = useStanding(level);
  const miss = describeMiss(level, standing, usePackContext());
  if (!standing?.off || !miss) return null;
  return (
    <span className={styles.offTarget} title={translate(miss)}>
      {standing.off === 'hard' ? t('Too hard') : t('Too easy')}
    </span>
  );
}
