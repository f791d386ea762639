import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { sharedScale } from '../../shared/planning/targets/scale.ts';
import { levelsIn, type Scope } from '../../shared/planning/targets/scope.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';
import { CurveKey } from '../analysis/CurveKey.tsx';
import { DifficultyCurve } from '../analysis/DifficultyCurve.tsx';
import type { PackRow } from '../analysis/pack-rows.ts';
import { usePackRows, type PackRows } from '../analysis/use-pack-rows.ts';
import { usePreferences, useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import { showShapeDialog, showTuneDialog, targetIcons } from './commands.tsx';
import { ScopeFields } from './ScopeFields.tsx';
import styles from './targets.module.css';

/** The target curve at the width of the window. */
export function CurvePanel(): ReactNode {
  const session = useSession();
  const isOpen = usePreferences(({ targetCurve }) => targetCurve);
  const pack = usePackRows();
  const [chosen, setScope] = useState<Scope>({});
  const { scope, rows, scale } = useMemo(
    () => (pack ? partOf(pack, chosen) : { scope: chosen, rows: [], scale: undefined }),
    [pack, chosen],
  );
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
            <CurveKey scale={scale} />
          </>
        )}
        {off > 0 && <Note tone="warning">{t('◆ {off, number} off target', { off })}</Note>}
        <Spacer />
        <Button
          variant="ghost"
          icon={targetIcons.shape}
          disabled={rows.length === 0}
          onClick={() => showShapeDialog(session, isPart ? scope : undefined)}
        >
          {t('Ramp or saw-tooth…')}
        </Button>
        <Button icon={targetIcons.tune} disabled={rows.length === 0} onClick={() => showTuneDialog(session, scope)}>
          {isPart ? t('Tune these…') : t('Tune all…')}
        </Button>
      </div>
      {isOpen && <div className={styles.chart}>{pack && <DifficultyCurve rows={rows} scale={scale} />}</div>}
    </section>
  );
}

/** The rows of a scope, and the terms of their axis. */
function partOf(
  { levels, rows, context }: PackRows,
  chosen: Scope,
): { scope: Scope; rows: PackRow[]; scale?: TargetScale } {
  // A group may have been renamed since it was chosen.
  const scope = levelsIn(levels, chosen).length > 0 ? chosen : {};
  const shown = levelsIn(levels, scope);
  const uids = new Set(shown.map(({ uid }) => uid));
  return {
    scope,
    rows: rows.filter(({ uid }) => uids.has(uid)),
    scale: sharedScale(shown, context),
  };
}
