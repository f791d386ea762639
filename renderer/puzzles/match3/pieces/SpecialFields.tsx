import { Plus, Sparkles, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../shared/messages.ts';
import { MAX_COUNT, triggerSchema, type Effect } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { ANY_GEM, ANY_SPECIAL } from '../../../../shared/puzzles/match3/definitions/ids.ts';
import {
  MAX_PAIRS,
  MAX_PARTNERS,
  MAX_PATTERNS,
  MAX_TRIGGERS,
  type Pair,
  type Special,
} from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { applies, has } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { useArt } from '../../../art/store.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Empty, Note, Section } from '../../../ui/layout.tsx';
import { CellsField, Check, Chips } from './controls.tsx';
import { EffectList } from './EffectList.tsx';
import type { PieceFormProps } from './form-props.ts';
import styles from './forms.module.css';
import { pieceOptions } from './piece-options.ts';

const PATTERN_SIDE = 5;
const SQUARE = ['##', '##'];

interface SpecialProps {
  special: Special;
  update: (fields: Partial<Special>) => void;
}

export function SpecialFields({ data, change }: PieceFormProps): ReactNode {
  const { special, triggers } = data;
  if (!applies(data, 'special')) {
    return (
      <Empty icon={Sparkles} title={t('It cannot be a special')}>
        {t('A special lies in the cell and has a footprint of 1×1. Both are set under Behaviour.')}
      </Empty>
    );
  }
  if (!special) {
    const make = (): void => change({ special: { patterns: [SQUARE], turns: true, group: 0, tap: false, pairs: [] } });
    return (
      <Empty
        icon={Sparkles}
        title={t('It is not a special')}
        action={<Button onClick={make}>{t('Make it a special')}</Button>}
      >
        {t('A special is made by a pattern of gems, and can be paired with other specials.')}
      </Empty>
    );
  }

  const update: SpecialProps['update'] = (fields) => change({ special: { ...special, ...fields } });
  const firing = triggers.findIndex(({ when }) => when === 'destroyed');
  const setEffects = (effects: Effect[]): void =>
    change({
      triggers:
        firing < 0
          ? [...triggers, triggerSchema.parse({ when: 'destroyed', effects })]
          : triggers.with(firing, { ...triggers[firing], effects }),
    });
  return (
    <>
      <PatternFields special={special} update={update} />
      <Section title={t('When it goes off')}>
        {(firing >= 0 || triggers.length < MAX_TRIGGERS) && (
          <EffectList effects={triggers[firing]?.effects ?? []} onChange={setEffects} />
        )}
        <Check
          label={t('A tap fires it')}
          help={t('On a level that is played by tapping, a tap fires every special.')}
          value={special.tap}
          onChange={(tap) => update({ tap })}
        />
      </Section>
      <PairFields special={special} update={update} />
      <div className={styles.cards}>
        <div>
          <Button onClick={() => change({ special: null })}>{t('Make it an ordinary piece')}</Button>
        </div>
      </div>
    </>
  );
}

function PatternFields({ special: { patterns, turns, group }, update }: SpecialProps): ReactNode {
  const add = (
    <IconButton
      icon={Plus}
      label={t('Add pattern')}
      disabled={patterns.length >= MAX_PATTERNS}
      onClick={() => update({ patterns: [...patterns, SQUARE] })}
    />
  );
  return (
    <Section title={t('Patterns that make it')} actions={add}>
      <div className={styles.patterns}>
        {patterns.map((pattern, index) => (
          <div key={index}>
            <CellsField
              label={t('Pattern {n}', { n: index + 1 })}
              side={PATTERN_SIDE}
              value={pattern}
              onChange={(drawn) => update({ patterns: patterns.with(index, drawn) })}
            />
            <IconButton
              icon={X}
              label={t('Remove pattern {n}', { n: index + 1 })}
              onClick={() => update({ patterns: patterns.toSpliced(index, 1) })}
            />
          </div>
        ))}
      </div>
      <Note>
        {t(
          'Draw gems of one colour. Each level chooses the specials that its matches make, under Rules in the inspector.',
        )}
      </Note>
      <div className={styles.pairs}>
        <Check label={t('Also turned and flipped')} value={turns} onChange={(value) => update({ turns: value })} />
        <NumberField
          label={t('Tapped group')}
          hint={t('On a level that is played by tapping, the smallest group that makes it. With 0, no group does.')}
          min={0}
          max={MAX_COUNT}
          value={group}
          onChange={(value) => update({ group: value })}
        />
      </div>
    </Section>
  );
}

function PairFields({ special: { pairs }, update }: SpecialProps): ReactNode {
  const partners = [
    { value: ANY_SPECIAL, label: t('Any special') },
    { value: ANY_GEM, label: t('Any gem') },
    ...pieceOptions(useArt(), (data) => has(data, 'swaps')),
  ];
  const newPair: Pair = { with: [ANY_SPECIAL], keepsPartner: false, effects: [{ type: 'blast', shape: 'big-bomb' }] };
  const add = (
    <IconButton
      icon={Plus}
      label={t('Add pair')}
      disabled={pairs.length >= MAX_PAIRS}
      onClick={() => update({ pairs: [...pairs, newPair] })}
    />
  );
  return (
    <Section title={t('When it is swapped with another piece')} actions={add}>
      {pairs.map((pair, index) => {
        const changePair = (fields: Partial<Pair>): void =>
          update({ pairs: pairs.with(index, { ...pair, ...fields }) });
        return (
          <div key={index} className={styles.card} role="group" aria-label={t('Pair {n}', { n: index + 1 })}>
            <header>
              <Chips
                label={t('Add a partner')}
                options={partners}
                least={1}
                most={MAX_PARTNERS}
                value={pair.with}
                onChange={(ids) => changePair({ with: ids })}
              />
              <Check
                label={t('The partner stays')}
                value={pair.keepsPartner}
                onChange={(keepsPartner) => changePair({ keepsPartner })}
              />
              <IconButton
                icon={Trash2}
                label={t('Remove pair')}
                onClick={() => update({ pairs: pairs.toSpliced(index, 1) })}
              />
            </header>
            <EffectList effects={pair.effects} onChange={(effects) => changePair({ effects })} />
          </div>
        );
      })}
      <Note>{t('Two specials without a pair both go off.')}</Note>
    </Section>
  );
}
