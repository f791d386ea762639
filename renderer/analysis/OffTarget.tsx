import { ChevronsDown, ChevronsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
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
export function OffTargetIcon({ level }: { level: Level }): ReactNode {
  const standing = useStanding(level);
  const miss = describeMiss(level, standing, usePackContext());
  return standing?.off && miss && <OffTargetMark off={standing.off} label={miss} />;
}

function OffTargetMark({ off, label }: { off: 'hard' | 'easy'; label?: Localizable }): ReactNode {
  const Icon = off === 'hard' ? ChevronsUp : ChevronsDown;
  const name = translate(label ?? (off === 'hard' ? msg('Too hard') : msg('Too easy')));
  return (
    <span className={styles.offTarget} role="img" aria-label={name} title={name}>
      <Icon size={15} />
    </span>
  );
}
