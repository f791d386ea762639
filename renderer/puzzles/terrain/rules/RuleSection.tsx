import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_OCTAVES, MAX_OFFSET, MAX_SPACING, type Rule } from '../../../../shared/autotile/rules/model.ts';
import type { Point } from '../../../../shared/grid/grid.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { hash } from '../../../../shared/random.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { NumberField, SelectField, SliderField, SwitchField, type NumberFieldProps } from '../../../ui/fields.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { Section } from '../../../ui/layout.tsx';
import type { RuleEditor } from './rule-editor.ts';
import styles from './rules.module.css';

const ORIGIN: Point = { x: 0, y: 0 };
const EVERY_CELL: Point = { x: 1, y: 1 };
const PIXELS = { min: -MAX_OFFSET, max: MAX_OFFSET };

interface FieldsProps {
  rule: Rule;
  change: (fields: Partial<Rule>) => void;
}

/** All the chosen rule's fields except its pattern and its tiles. */
export function RuleSection({ editor, rule }: { editor: RuleEditor; rule: Rule }): ReactNode {
  const change = (fields: Partial<Rule>): void => editor.changeRule(msg('Change rule'), rule, fields);
  const flag = (key: 'flipX' | 'flipY' | 'continues'): { value: boolean; onChange: (on: boolean) => void } => ({
    value: rule[key] ?? false,
    onChange: (on) => change({ [key]: on || undefined }),
  });
  const reroll = (): void => {
    const seed = hash(rule.seed) >>> 8;
    change({ seed, noise: rule.noise && { ...rule.noise, seed } });
  };
  const mirrored = t('Also tries the mirror image of the pattern, and there places mirrored tiles');
  return (
    <Section
      title={t('Rule')}
      actions={<IconButton icon={Dices} label={t('Give this rule a new seed')} onClick={reroll} />}
    >
      <NumberField
        label={t('Chance (%)')}
        min={0}
        max={100}
        value={Math.round((rule.chance ?? 1) * 100)}
        onChange={(percent) => change({ chance: percent < 100 ? percent / 100 : undefined })}
      />
      <SwitchField label={t('Mirror across')} hint={mirrored} {...flag('flipX')} />
      <SwitchField label={t('Mirror down')} hint={mirrored} {...flag('flipY')} />
      <SwitchField
        label={t('Lies on top')}
        hint={t('Later rules still put their tiles under its own. Off, a match ends the search for that cell.')}
        {...flag('continues')}
      />
      <NoiseFields rule={rule} change={change} />
      {rule.pivot && (
        <PairField
          label={t('Anchor')}
          hint={t('The part of the stamp that lies on the cell: 0 is its left or top, and 1 its right or bottom')}
          {...{ min: 0, max: 1, step: 0.5 }}
          value={rule.pivot}
          onChange={(pivot) => change({ pivot })}
        />
      )}
      <Fold title={t('More rule options')}>
        <SelectField<string | number>
          label={t('Beyond the map')}
          hint={t('What the pattern finds outside the edge of the map')}
          value={rule.outside ?? 'fails'}
          options={[
            { value: 'nearest', label: t('Nearest cell') },
            { value: 'fails', label: t('No match') },
            { value: 0, label: t('Empty') },
            ...editor.values.map(({ value, name }) => ({ value, label: name })),
          ]}
          onChange={(next) => change({ outside: typeof next === 'number' || next === 'nearest' ? next : undefined })}
        />
        <SpacingFields rule={rule} change={change} />
        <OffsetFields rule={rule} change={change} />
        <SliderField
          label={t('Tile opacity')}
          {...{ min: 0, max: 1, step: 0.05 }}
          value={rule.opacity ?? 1}
          onChange={(opacity) => change({ opacity: opacity < 1 ? opacity : undefined })}
        />
      </Fold>
    </Section>
  );
}

function NoiseFields({ rule: { noise, seed }, change }: FieldsProps): ReactNode {
  return (
    <>
      <SwitchField
        label={t('Only in patches')}
        hint={t('Noise limits it to patches that cover about half of the map')}
        value={noise !== undefined}
        onChange={(on) => change({ noise: on ? { seed, scale: 0.2, octaves: 2 } : undefined })}
      />
      {noise && (
        <>
          <NumberField
            label={t('Patch size')}
            hint={t('About this many cells across')}
            {...{ min: 1, max: 500, step: 0.5 }}
            value={Math.round(10 / Math.max(noise.scale, 0.002)) / 10}
            onChange={(size) => change({ noise: { ...noise, scale: 1 / size } })}
          />
          <NumberField
            label={t('Roughness')}
            {...{ min: 1, max: MAX_OCTAVES }}
            value={noise.octaves}
            onChange={(octaves) => change({ noise: { ...noise, octaves } })}
          />
        </>
      )}
    </>
  );
}

function SpacingFields({ rule: { every, start = ORIGIN, checker }, change }: FieldsProps): ReactNode {
  const unspaced = { every: undefined, start: undefined, checker: undefined };
  return (
    <>
      <PairField
        label={t('Spacing')}
        hint={t('It applies only at this interval of columns and rows')}
        {...{ min: 1, max: MAX_SPACING }}
        value={every ?? EVERY_CELL}
        onChange={(next) => change(next.x > 1 || next.y > 1 ? { every: next } : unspaced)}
      />
      {every && (
        <>
          <PairField label={t('First cell')} value={start} onChange={(next) => change({ start: unlessZero(next) })} />
          <SelectField
            label={t('Checker')}
            hint={t('Shifts every second row or column by a cell, as bricks are laid')}
            value={checker ?? 'none'}
            options={[
              { value: 'none', label: t('None') },
              { value: 'rows', label: t('Rows') },
              { value: 'columns', label: t('Columns') },
            ]}
            onChange={(next) => change({ checker: next === 'none' ? undefined : next })}
          />
        </>
      )}
    </>
  );
}

function OffsetFields({ rule: { offset = ORIGIN, jitter }, change }: FieldsProps): ReactNode {
  const { min, max } = jitter ?? { min: ORIGIN, max: ORIGIN };
  const setJitter = (least: Point, most: Point): void =>
    change({ jitter: (unlessZero(least) ?? unlessZero(most)) && { min: least, max: most } });
  const hint = t('A further offset is chosen at random between these two, in pixels');
  return (
    <>
      <PairField
        label={t('Tile offset')}
        hint={t('Moves its tiles, in the pixels of the sheet')}
        {...PIXELS}
        value={offset}
        onChange={(next) => change({ offset: unlessZero(next) })}
      />
      <PairField
        label={t('Random from')}
        hint={hint}
        {...PIXELS}
        value={min}
        onChange={(next) => setJitter(next, max)}
      />
      <PairField label={t('Random to')} hint={hint} {...PIXELS} value={max} onChange={(next) => setJitter(min, next)} />
    </>
  );
}

function unlessZero(point: Point): Point | undefined {
  return point.x || point.y ? point : undefined;
}

type PairProps = Omit<NumberFieldProps, 'value' | 'onChange'> & { value: Point; onChange: (value: Point) => void };

function PairField({ label: name, value, onChange, ...number }: PairProps): ReactNode {
  return (
    <div className={styles.pair}>
      <span title={number.hint}>{name}</span>
      <NumberField
        bare
        {...number}
        label={t('{name} across', { name })}
        value={value.x}
        onChange={(x) => onChange({ ...value, x })}
      />
      <NumberField
        bare
        {...number}
        label={t('{name} down', { name })}
        value={value.y}
        onChange={(y) => onChange({ ...value, y })}
      />
    </div>
  );
}
