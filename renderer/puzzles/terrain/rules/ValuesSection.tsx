import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleValue } from '../../../../shared/autotile/rules/model.ts';
import { layersWithRules, newValue } from '../../../../shared/map/editing/rule-sets.ts';
import { valueBrushId } from '../../../../shared/map/editing/value-brushes.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { MAX_COST, MIN_COST } from '../../../../shared/schemas.ts';
import { sumOf } from '../../../../shared/sum.ts';
import { useSession } from '../../../session/context.ts';
import { chooseBrush } from '../../../tools/brushes.ts';
import { useTools } from '../../../tools/store.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { ColorField, NumberField, SelectField, TextField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { merged, ruleViewOf, type RuleEditor } from './rule-editor.ts';
import styles from './rules.module.css';

/** The value whose brush is chosen. `editor` is that of the layer that holds the values. */
export function ValuesSection({ editor: { set, change } }: { editor: RuleEditor }): ReactNode {
  const session = useSession();
  const brushId = useTools((state) => state.brushId);
  const { values } = set.data;
  const chosen = values.find(({ value }) => valueBrushId(value) === brushId) ?? values.at(0);
  const add = (): void =>
    change(msg('Add value'), (data) => {
      const added = newValue(data);
      chooseBrush(session, { id: valueBrushId(added.value) });
      ruleViewOf(session).set({ subject: { value: added.value } });
      return { values: [...data.values, added] };
    });
  const remove = ({ value, name }: RuleValue): void => {
    session.edits.run('removeValue', {
      label: msg('Delete value'),
      levels: session.pack.levels.filter((level) => layersWithRules(level, set.uid).length > 0),
      input: () => ({ set: set.uid, value }),
      then(counts) {
        const count = sumOf(counts, (cells) => cells);
        if (count > 0)
          session.notify(
            msg('“{name}” was erased from {count, plural, one {# cell} other {# cells}} of the pack.', { name, count }),
          );
      },
    });
  };
  const update = (fields: Partial<RuleValue>): void =>
    change(msg('Change value'), (data) => ({
      values: data.values.map((each) => (each.value === chosen?.value ? merged(each, fields) : each)),
    }));
  const buttons = (
    <>
      {chosen && <IconButton icon={Trash2} label={t('Delete Value')} onClick={() => remove(chosen)} />}
      <IconButton icon={Plus} label={t('Add Value')} onClick={add} />
    </>
  );
  return (
    <Section title={chosen ? t('Value {value}', { value: chosen.value }) : t('Values')} actions={buttons}>
      {chosen ? (
        <ValueFields key={chosen.value} value={chosen} canTag={values.length > 1} update={update} />
      ) : (
        <Note>{t('Add a value to paint with, or take the values of another layer.')}</Note>
      )}
    </Section>
  );
}

interface ValueFieldsProps {
  value: RuleValue;
  canTag: boolean;
  update: (fields: Partial<RuleValue>) => void;
}

function ValueFields({ value: { name, color, cost, tag }, canTag, update }: ValueFieldsProps): ReactNode {
  return (
    <>
      <div className={styles.value}>
        <ColorField bare label={t('Colour of the value')} value={color} onChange={(next) => update({ color: next })} />
        <TextField
          bare
          label={t('Name of the value')}
          value={name}
          onChange={(next) => next.trim() && update({ name: next.trim() })}
        />
      </div>
      <SelectField
        label={t('Walking')}
        value={cost === undefined ? 'below' : cost === null ? 'blocked' : 'cost'}
        options={[
          { value: 'below', label: t('As below') },
          { value: 'blocked', label: t('Blocked') },
          { value: 'cost', label: t('At a cost') },
        ]}
        onChange={(way) => update({ cost: { below: undefined, blocked: null, cost: 1 }[way] })}
      />
      {typeof cost === 'number' && (
        <NumberField
          label={t('Cost')}
          min={MIN_COST}
          max={MAX_COST}
          step={0.1}
          value={cost}
          onChange={(next) => update({ cost: next })}
        />
      )}
      {(canTag || tag !== undefined) && (
        <TextField
          label={t('Tag')}
          hint={t('A pattern can ask for any of the values that share a tag')}
          value={tag ?? ''}
          onChange={(next) => update({ tag: next.trim() || undefined })}
        />
      )}
    </>
  );
}
