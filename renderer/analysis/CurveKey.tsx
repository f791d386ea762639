import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';
import styles from './pack.module.css';

/** The title and the key of a `DifficultyCurve` on this scale. */
export function CurveKey({ scale }: { scale?: TargetScale }): ReactNode {
  return (
    <ul className={styles.legend}>
      <li>
        {scale
          ? t('{scale}; harder levels are nearer the top', { scale: scale.label })
          : t('Harder levels are nearer the top')}
      </li>
      <li data-line="target">{scale ? translate(scale.targetLabel) : t('Target')}</li>
      <li data-line="measured">{t('Measured')}</li>
    </ul>
  );
}
