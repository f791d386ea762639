import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { levelsIn, type Scope } from '../../shared/planning/targets/scope.ts';
import { difficultyScale } from '../../shared/puzzles/targeting.ts';
import { DifficultyCurve } from '../analysis/DifficultyCurve.tsx';
import { usePackContext } from '../analysis/OffTarget.tsx';
import { packRows } from '../analysis/pack-rows.ts';
import { analysisOf, useAnalysis } from '../analysis/store.ts';
import { useDocument, usePreferences, useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import { showShapeDialog, showTuneDialog, targetIcons } from './commands.tsx';
import { commonScale } from './common-scale.ts';
import { ScopeFields } from './ScopeFields.tsx';
import styles from './targets.module.css';

/** The target curve at the width of the window. */
export function CurvePanel(): ReactNode {
  const session = useSession();
  const isOpen = usePreferences(({ targetCurve }) => targetCurve);
  const levels = useDocument(({ pack }) => pack.levels);
  const context = usePackContext();
  const [chosen, setScope] = useState<Scope>({});
  useAnalysis(({ version }) => version);
  // A group may have been renamed since it was chosen.
  const scope = levelsIn(levels, chosen).length > 0 ? chosen : {};
  const shown = levelsIn(levels, scope);
  const uids = new Set(shown.map(({ uid }) => uid));
  const rows = packRows(levelsInOrder(levels), (level) => analysisOf(session).statusOf(level), context).filter(
    ({ uid }) => uids.has(uid),
  );
  const common = commonScale(shown, context);
  const scale = common.unit === 'percent' ? common : difficultyScale;
  const off = rows.filter(({ standing }) => standing?.off).length;
  const isPart = scope.range !== undefined || scope.group !== undefined;

  return (
    <section className={styles.panel} aria-label={t('Targets')}>
      <div className={styles.bar}>
        <Button
          variant="ghost"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={() => session.preferences.set({ targetCurve: !isOpen })}
        >
          {t('Targets')}
        </Button>
        {isOpen && (
          <>
            <ScopeFields scope={scope} onChange={setScope} />
            <ul className={styles.legend}>
              <li>{t('{scale}; harder levels are nearer the top', { scale: translate(scale.label) })}</li>
              <li data-line="target">{t('Target')}</li>
              <li data-line="measured">{t('Measured')}</li>
            </ul>
          </>
        )}
        {off > 0 && <Note tone="warning">{t('◆ {off, number} off target', { off })}</Note>}
        <Spacer />
        <Button
          variant="ghost"
          icon={targetIcons.shape}
          disabled={shown.length === 0}
          onClick={() => showShapeDialog(session, isPart ? scope : undefined)}
        >
          {t('Ramp or saw-tooth…')}
        </Button>
        <Button icon={targetIcons.tune} disabled={shown.length === 0} onClick={() => showTuneDialog(session, scope)}>
          {isPart ? t('Tune these…') : t('Tune all…')}
        </Button>
      </div>
      {isOpen && (
        <div className={styles.chart}>
          <DifficultyCurve rows={rows} scale={scale} />
        </div>
      )}
    </section>
  );
}
