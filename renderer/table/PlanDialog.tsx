import { useCallback, type ReactNode } from 'react';
import { t, translate, type Localizable } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import type { CellChange, EditPlan } from '../../shared/planning/table/cell-edits.ts';
import { Lines } from '../exchange/Lines.tsx';
import { usePreview } from '../exchange/use-preview.ts';
import { useDocument, useSession } from '../session/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import { VirtualTable } from '../ui/VirtualTable.tsx';
import styles from './dialogs.module.css';
import { applyPlan } from './editing.ts';

const MOST_PROBLEMS = 200;

interface PlanDialogProps<Plan> {
  title: string;
  /** Names the undo step. */
  label: Localizable;
  /** Runs again whenever the function changes, or the pack changes. */
  plan: (pack: Pack, signal: AbortSignal) => Promise<Plan>;
  /** Whether the rest may be applied when some edits have problems. */
  allowsPart?: boolean;
  notes?: (plan: Plan) => ReactNode;
  onClose: () => void;
  /** The fields that the plan is made from. */
  children: ReactNode;
}

/** Shows what some edits would change, and applies them as one undo step. */
export function PlanDialog<Plan extends EditPlan>(props: PlanDialogProps<Plan>): ReactNode {
  const { title, label, plan, allowsPart, notes, onClose, children } = props;
  const session = useSession();
  const pack = useDocument((state) => state.pack);
  const { value, error, isCurrent } = usePreview(
    useCallback((signal: AbortSignal) => plan(pack, signal), [plan, pack]),
  );
  const { changes = [], problems = [] } = value ?? {};
  const apply = (): void => {
    onClose();
    if (value) applyPlan(session, label, value);
  };
  const counts = { n: changes.length, levels: new Set(changes.map(({ level }) => level)).size };
  const footer = (
    <>
      <span role="status">
        <Note>
          {!isCurrent
            ? t('Working out the changes…')
            : value &&
              t(
                '{n, plural, =0 {No changes} one {# change} other {# changes in {levels, plural, one {# level} other {# levels}}}}',
                counts,
              )}
        </Note>
      </span>
      <Spacer />
    </>
  );
  const submit = {
    label: allowsPart && problems.length > 0 ? t('Apply the rest') : t('Apply'),
    disabled: !isCurrent || changes.length === 0 || (problems.length > 0 && !allowsPart),
    run: apply,
  };
  return (
    <Dialog title={title} size="medium" footer={footer} submit={submit} onClose={onClose}>
      <div className={styles.fields}>{children}</div>
      <div className={styles.plan}>
        {error ? <Note tone="danger">{translate(error)}</Note> : <Changes changes={changes} />}
        <Lines
          label={t('Cannot be applied')}
          tone="danger"
          lines={problems.slice(0, MOST_PROBLEMS).map(translate)}
          total={problems.length}
        />
        {value && notes?.(value)}
      </div>
    </Dialog>
  );
}

function Changes({ changes }: { changes: readonly CellChange[] }): ReactNode {
  const cellsOf = ({ level, column, before, after }: CellChange): ReactNode[] =>
    [level.name || level.id, column.label, before, after]
      .map(translate)
      .map((text) => <p title={text}>{text || '—'}</p>);
  return (
    <VirtualTable
      label={t('Changes')}
      headings={[t('Level'), t('Column'), t('Now'), t('Becomes')]}
      widths="3fr 2fr 4fr 4fr"
      items={changes}
      cellsOf={cellsOf}
    />
  );
}
