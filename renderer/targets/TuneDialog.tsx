import { useMemo, useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { lacksFeatures } from '../../shared/planning/players/refit.ts';
import { levelsIn, type Scope } from '../../shared/planning/targets/scope.ts';
import { usePackContext } from '../analysis/OffTarget.tsx';
import { useDocument, useSession } from '../session/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Note } from '../ui/layout.tsx';
import { KnobFields } from './KnobsDialog.tsx';
import { ScopeFields } from './ScopeFields.tsx';
import { tuneAll } from './tune-all.tsx';

export function TuneDialog({ initial, onClose }: { initial: Scope; onClose: () => void }): ReactNode {
  const session = useSession();
  const all = useDocument(({ pack }) => pack.levels);
  const context = usePackContext();
  const [scope, setScope] = useState(initial);
  const inScope = useMemo(() => levelsIn(all, scope), [all, scope]);
  const levels = useMemo(() => inScope.filter(({ target }) => target !== undefined), [inScope]);
  const unfitted = levels.filter((level) => lacksFeatures(level, context)).length;

  function run(): void {
    onClose();
    void tuneAll(session, levels);
  }

  return (
    <Dialog
      title={t('Tune to targets')}
      onClose={onClose}
      submit={{
        label: t('{n, plural, =0 {Tune} one {Tune # level} other {Tune # levels}}', { n: levels.length }),
        disabled: levels.length === 0,
        run,
      }}
    >
      <ScopeFields scope={scope} onChange={setScope} offersSelection />
      {levels.length === 0 ? (
        <Note>{t('None of these levels has a target. Draw the curve under Pack, or choose Level › Set Targets.')}</Note>
      ) : (
        <KnobFields levels={levels} />
      )}
      {levels.length > 0 && levels.length < inScope.length && (
        <Note>
          {t('{n, plural, one {# level has no target, and is} other {# levels have no target, and are}} left alone.', {
            n: inScope.length - levels.length,
          })}
        </Note>
      )}
      {unfitted > 0 && (
        <Note tone="warning">
          {t(
            '{n, plural, one {# level has} other {# levels have}} players’ results that are not in the fit. Fit them first, under Play › Players’ Results: after tuning it is too late.',
            { n: unfitted },
          )}
        </Note>
      )}
    </Dialog>
  );
}
