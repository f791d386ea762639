import { useCallback, useState, type ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { groupOf, levelsInOrder } from '../../shared/pack/variants.ts';
import {
  groupEdits,
  placeholders,
  renameEdits,
  reseedEdits,
  usualIdPattern,
  type Renaming,
} from '../../shared/planning/table/batch.ts';
import { planEdits, type CellEdit } from '../../shared/planning/table/cell-edits.ts';
import { useSession } from '../session/context.ts';
import { inSlices } from '../state/slices.ts';
import { Field } from '../ui/Field.tsx';
import fieldStyles from '../ui/fields.module.css';
import { NumberField, SegmentedField, SwitchField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import styles from './dialogs.module.css';
import { PlanDialog } from './PlanDialog.tsx';

interface Closing {
  onClose: () => void;
}

interface BatchProps extends Closing {
  title: Localizable;
  editsFor: (pack: Pack, levels: readonly Level[]) => CellEdit[];
  /** Whether a single selected level is the default scope, instead of the whole pack. */
  startsWithOne?: boolean;
  children: ReactNode;
}

/** Asks which levels are meant, and shows what `editsFor` would do to them. */
function BatchDialog({ title, editsFor, startsWithOne, onClose, children }: BatchProps): ReactNode {
  const session = useSession();
  const [ids] = useState(session.selectedIds);
  const [scope, setScope] = useState<'pack' | 'selection'>(ids.length > 1 || startsWithOne ? 'selection' : 'pack');
  const plan = useCallback(
    async (pack: Pack, signal: AbortSignal) => {
      const levels = scope === 'pack' ? levelsInOrder(pack.levels) : pack.levels.filter(isAmong(ids));
      return await inSlices(planEdits(pack, editsFor(pack, levels)), () => signal.throwIfAborted());
    },
    [scope, ids, editsFor],
  );
  return (
    <PlanDialog title={translate(title)} label={title} plan={plan} onClose={onClose}>
      {children}
      <SegmentedField
        label={t('Levels')}
        value={scope}
        onChange={setScope}
        options={[
          { value: 'pack', label: t('All {total, number}', { total: levelsInOrder(session.pack.levels).length }) },
          { value: 'selection', label: t('{n, number} selected', { n: ids.length }) },
        ]}
      />
    </PlanDialog>
  );
}

/** The preview follows every letter. */
function PatternField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <input
          className={fieldStyles.input}
          spellCheck={false}
          {...control}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function RenameDialog({ field, onClose }: Pick<Renaming, 'field'> & Closing): ReactNode {
  const { pack } = useSession();
  const [pattern, setPattern] = useState(() =>
    field === 'id' ? usualIdPattern(levelsInOrder(pack.levels)) : t('Level {number}', { number: '{n}' }),
  );
  const [start, setStart] = useState(1);
  const editsFor: BatchProps['editsFor'] = useCallback(
    (each, levels) => renameEdits(each, levels, { field, pattern, start }),
    [field, pattern, start],
  );
  return (
    <BatchDialog
      title={field === 'id' ? msg('Renumber levels') : msg('Rename levels')}
      editsFor={editsFor}
      onClose={onClose}
    >
      <PatternField label={t('Pattern // of names')} value={pattern} onChange={setPattern} />
      <NumberField label={t('First number')} value={start} min={0} max={999_999_999} onChange={setStart} />
      <dl className={styles.placeholders}>
        {placeholders.map(([mark, meaning]) => (
          <div key={mark}>
            <dt>{mark}</dt>
            <dd>{translate(meaning)}</dd>
          </div>
        ))}
      </dl>
    </BatchDialog>
  );
}

export function GroupDialog({ onClose }: Closing): ReactNode {
  const { pack, level } = useSession();
  const [name, setName] = useState((level && groupOf(pack.levels, level)) ?? t('Episode {number}', { number: 1 }));
  const [size, setSize] = useState<number>();
  const [start, setStart] = useState(1);
  const editsFor: BatchProps['editsFor'] = useCallback(
    (each, levels) => groupEdits(each, levels, { name, size, start }),
    [name, size, start],
  );
  const split = (isSplit: boolean): void => {
    setSize(isSplit ? 10 : undefined);
    if (!isSplit) setName(name.replace('{n}', String(start)));
    else if (!name.includes('{n')) setName(/\d/.test(name) ? name.replace(/\d+/, '{n}') : `${name} {n}`);
  };
  return (
    <BatchDialog title={msg('Group levels')} editsFor={editsFor} startsWithOne onClose={onClose}>
      <PatternField label={t('Group')} value={name} onChange={setName} />
      <Note>{t('Leave it empty to take the levels out of their groups.')}</Note>
      <SwitchField label={t('Several groups')} value={size !== undefined} onChange={split} />
      {size !== undefined && (
        <>
          <NumberField label={t('Levels in each')} value={size} min={1} onChange={setSize} />
          <NumberField label={t('First number')} value={start} min={0} max={999_999_999} onChange={setStart} />
        </>
      )}
    </BatchDialog>
  );
}

export function ReseedDialog({ onClose }: Closing): ReactNode {
  const [seed] = useState(() => crypto.getRandomValues(new Uint32Array(1))[0]);
  const editsFor: BatchProps['editsFor'] = useCallback((pack, levels) => reseedEdits(pack, levels, seed), [seed]);
  return (
    <BatchDialog title={msg('Reseed levels')} editsFor={editsFor} onClose={onClose}>
      <Note>
        {t(
          'Each level gets a new seed, which deals its first game and picks its tile variants. Nothing that is painted changes.',
        )}
      </Note>
    </BatchDialog>
  );
}
