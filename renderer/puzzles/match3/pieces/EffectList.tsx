import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import {
  MAX_CONVERSIONS,
  MAX_COUNT,
  MAX_EFFECTS,
  MAX_DRAWN_SIDE,
  MAX_POINTS,
  type Area,
  type Effect,
} from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { useArt } from '../../../art/store.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField, SelectField } from '../../../ui/fields.tsx';
import { Note } from '../../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../../ui/Menu.tsx';
import { CellsField, Chips } from './controls.tsx';
import styles from './forms.module.css';
import { fillsOneCell, pieceOptions } from './piece-options.ts';
import { newEffect } from './starters.ts';
import { effectHelp, effectLabels, optionsOf, shapeLabels, targetLabels } from './words.ts';

const NOTHING = '';
const FIRST_DRAWING = ['#.#', '.#.', '#.#'];

export function EffectList({
  effects,
  onChange,
}: {
  effects: Effect[];
  onChange: (effects: Effect[]) => void;
}): ReactNode {
  const collectable = pieceOptions(useArt(), ({ place }) => place === 'collectable').at(-1)?.value ?? 'ingredient';
  const types = optionsOf(effectLabels);
  const additions = (): MenuItem[] =>
    types.map(({ value, label }) => ({ label, onSelect: () => onChange([...effects, newEffect(value, collectable)]) }));
  return (
    <>
      {effects.map((effect, index) => (
        <div key={index} className={styles.effect} role="group" aria-label={t('Effect {n}', { n: index + 1 })}>
          <SelectField
            bare
            label={t('Effect')}
            hint={translate(effectHelp[effect.type])}
            options={types}
            value={effect.type}
            onChange={(type) => onChange(effects.with(index, newEffect(type, collectable)))}
          />
          <div className={styles.values}>
            <EffectValues effect={effect} onChange={(changed) => onChange(effects.with(index, changed))} />
          </div>
          <IconButton icon={X} label={t('Remove effect')} onClick={() => onChange(effects.toSpliced(index, 1))} />
        </div>
      ))}
      <div>
        <Menu items={additions}>
          <Button variant="ghost" icon={Plus} disabled={effects.length >= MAX_EFFECTS}>
            {t('Add effect')}
          </Button>
        </Menu>
      </div>
    </>
  );
}

function EffectValues({ effect, onChange }: { effect: Effect; onChange: (effect: Effect) => void }): ReactNode {
  const context = useArt();
  const count = 'count' in effect && (
    <NumberField
      bare
      label={t('How many')}
      min={1}
      max={MAX_COUNT}
      value={effect.count}
      onChange={(value) => onChange({ ...effect, count: value })}
    />
  );
  const onBoard = pieceOptions(context, ({ place }) => place !== 'collectable');
  switch (effect.type) {
    case 'become':
      return (
        <SelectField
          bare
          label={t('Piece')}
          options={[...onBoard, { value: NOTHING, label: t('Nothing: it leaves the board') }]}
          value={effect.piece ?? NOTHING}
          onChange={(piece) => onChange({ ...effect, piece: piece || null })}
        />
      );
    case 'blast':
      return <AreaFields area={effect} onChange={(area) => onChange({ type: effect.type, ...area })} />;
    case 'fly':
      return (
        <>
          {count}
          <SelectField
            bare
            label={t('Target // where a piece flies')}
            options={optionsOf(targetLabels)}
            value={effect.to}
            onChange={(to) => onChange({ ...effect, to })}
          />
          <AreaFields
            area={effect}
            onChange={(area) => onChange({ type: effect.type, to: effect.to, count: effect.count, ...area })}
          />
        </>
      );
    case 'give':
    case 'spawn':
      return (
        <>
          {count}
          <SelectField
            bare
            label={t('Piece')}
            options={effect.type === 'give' ? pieceOptions(context) : onBoard}
            value={effect.piece}
            onChange={(piece) => onChange({ ...effect, piece })}
          />
          {effect.type === 'spawn' && (
            <SelectField
              bare
              label={t('Where')}
              options={[
                { value: 'beside', label: t('Beside it') },
                { value: 'anywhere', label: t('Anywhere') },
              ]}
              value={effect.where}
              onChange={(where) => onChange({ ...effect, where })}
            />
          )}
        </>
      );
    case 'convert':
      return (
        <>
          {effect.pieces.length === 0 && <Note>{t('Into the piece that it was swapped with')}</Note>}
          <Chips
            label={t('Add a piece that gems become')}
            options={pieceOptions(context, fillsOneCell)}
            most={MAX_CONVERSIONS}
            value={effect.pieces}
            onChange={(pieces) => onChange({ ...effect, pieces })}
          />
        </>
      );
    case 'moves':
    case 'points':
      return (
        <>
          <NumberField
            bare
            label={t('Amount')}
            {...(effect.type === 'moves' ? { min: -MAX_COUNT, max: MAX_COUNT } : { min: 0, max: MAX_POINTS })}
            value={effect.amount}
            onChange={(amount) => onChange({ ...effect, amount })}
          />
          <Note>{translate(effectHelp[effect.type])}</Note>
        </>
      );
    default:
      return <Note>{translate(effectHelp[effect.type])}</Note>;
  }
}

function AreaFields({ area, onChange }: { area: Area; onChange: (area: Area) => void }): ReactNode {
  return (
    <>
      <SelectField
        bare
        label={t('Shape')}
        options={optionsOf(shapeLabels)}
        value={area.shape}
        onChange={(shape) => onChange({ shape, ...(shape === 'drawn' && { cells: FIRST_DRAWING }) })}
      />
      {area.shape === 'drawn' && (
        <div className={styles.drawing}>
          <CellsField
            centred
            label={t('Cells that it hits')}
            side={MAX_DRAWN_SIDE}
            value={area.cells ?? []}
            onChange={(cells) => onChange({ shape: 'drawn', cells })}
          />
          <Note>{t('Click the cells that it hits. The dot is where the blast starts.')}</Note>
        </div>
      )}
    </>
  );
}
