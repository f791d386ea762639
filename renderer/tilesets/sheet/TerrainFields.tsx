import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { removeFoundTerrain } from '../../../shared/autotile/detect/findings.ts';
import { slotsOf, variantsOf, type Transition } from '../../../shared/autotile/layouts/slots.ts';
import {
  addTerrain,
  isSamePair,
  removeTransition,
  terrainName,
  transitionsOf,
} from '../../../shared/autotile/layouts/terrains.ts';
import { NO_TERRAIN, type CornerSet } from '../../../shared/autotile/sheet.ts';
import { shownName } from '../../../shared/default-names.ts';
import { t, translate } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ColorField, SelectField, type Option } from '../../ui/fields.tsx';
import { Note, Row, Section } from '../../ui/layout.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { RowList } from '../editor/RowList.tsx';
import { focusOn, type CornerEditing } from './set-editing.ts';

export function TerrainFields(editing: CornerEditing): ReactNode {
  return (
    <>
      {editing.mode !== 'slots' && <Terrains {...editing} />}
      <Transitions {...editing} />
      {editing.mode === 'slots' && <Terrains {...editing} />}
    </>
  );
}

function terrainOptions({ terrains }: CornerSet): Option<number>[] {
  return terrains.map(({ name }, value) => ({ value, label: shownName(name) }));
}

function Transitions({ set, transition, putSet, focus }: CornerEditing): ReactNode {
  const transitions = transitionsOf(set);
  const indexOf = (pair: Transition): number => transitions.findIndex((other) => isSamePair(other, pair));
  const show = (pair: Transition): void =>
    focus({ transition: pair, target: indexOf(pair) < 0 ? 'layout' : undefined });
  const rowOf = (pair: Transition): { name: string; detail: string } => {
    const slots = slotsOf(set, pair);
    const filled = slots.filter((pattern) => variantsOf(set, pattern).length > 0);
    return {
      name: [pair.inner, pair.outer].map((terrain) => translate(terrainName(set, terrain))).join(' – '),
      detail: t('{filled} of {total}', { filled: filled.length, total: slots.length }),
    };
  };
  const { inner, outer } = transition;
  const underneath = [...terrainOptions(set), { value: NO_TERRAIN, label: t('Nothing') }].filter(
    ({ value }) => value !== inner,
  );
  // Choosing the outer terrain as the inner one swaps them.
  const showInner = (chosen: number): void => show({ inner: chosen, outer: chosen === outer ? inner : outer });
  const remove = (
    <IconButton
      icon={Trash2}
      label={t('Remove this transition')}
      disabled={indexOf(transition) < 0}
      onClick={() => putSet(removeTransition(set, transition))}
    />
  );
  return (
    <Section title={t('Transitions')} actions={remove}>
      <Row>
        <SelectField label={t('Inner terrain')} bare value={inner} options={terrainOptions(set)} onChange={showInner} />
        {t('on')}
        <SelectField
          label={t('Outer terrain')}
          bare
          value={outer}
          options={underneath}
          onChange={(chosen) => show({ inner, outer: chosen })}
        />
      </Row>
      <RowList
        label={t('Transitions')}
        rows={transitions.map(rowOf)}
        chosen={indexOf(transition)}
        onChoose={(index) => show(transitions[index])}
      />
      <Note>
        {t('Choose any pair and place its tiles. Where two terrains have none, painting inserts those between them.')}
      </Note>
    </Section>
  );
}

function Terrains({ sheet, art, set, painted, findings, putSet, focus }: CornerEditing): ReactNode {
  const { terrains } = set;
  const paintedTerrains = painted?.type === 'corner' ? painted.terrains.length : 0;
  const add = (): void => {
    putSet(addTerrain(set));
    focus({ transition: { inner: terrains.length, outer: set.base }, target: 'layout' });
  };
  const remove = (index: number): void => {
    const { set: smaller, findings: after } = removeFoundTerrain(
      { set, findings },
      index,
      art.bitmap(sheet.image),
      sheet,
    );
    putSet(smaller, after);
    focus({ transition: focusOn(smaller).transition, target: undefined });
  };
  const update = (index: number, fields: Partial<CornerSet['terrains'][number]>): void =>
    putSet({ ...set, terrains: terrains.with(index, { ...terrains[index], ...fields }) });
  return (
    <Section
      title={t('Terrains')}
      actions={
        <IconButton icon={Plus} label={t('Add a terrain')} disabled={terrains.length === NO_TERRAIN} onClick={add} />
      }
    >
      {terrains.map(({ name, color }, index) => (
        <Row key={index}>
          <ColorField
            label={t('Colour of {name}', { name })}
            bare
            value={color}
            onChange={(changed) => update(index, { color: changed })}
          />
          <NameField
            label={t('Name of terrain {number}', { number: index + 1 })}
            bare
            value={name}
            onChange={(changed) => update(index, { name: changed })}
          />
          <IconButton
            icon={X}
            label={t('Remove {name}', { name })}
            disabled={terrains.length === 1 || index < paintedTerrains}
            onClick={() => remove(index)}
          />
        </Row>
      ))}
      <SelectField
        label={t('Base')}
        hint={t('The terrain that goes between two that no chain of transitions joins')}
        value={set.base}
        options={terrainOptions(set)}
        onChange={(base) => putSet({ ...set, base })}
      />
      {paintedTerrains > 0 && <Note>{t('Levels use this tileset, so its saved terrains cannot be removed.')}</Note>}
    </Section>
  );
}
