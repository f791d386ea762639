import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/messages.ts';
import { MASK } from '../../../shared/puzzles/board/mask.ts';
import { applyPreset, presets } from '../../../shared/puzzles/mines/editing.ts';
import {
  isPainted,
  markedCells,
  MAX_SIDE,
  mineCountOf,
  type MinesLevel,
  type MinesSettings,
} from '../../../shared/puzzles/mines/level.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField, type Option } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';
import { paintDeals } from './paint-deals.ts';

const CUSTOM = -1;

const layouts = (): Option<MinesSettings['layout']>[] => [
  { value: 'painted', label: t('Painted') },
  { value: 'random', label: t('Random') },
];

export function Inspector(props: LevelProps<MinesSettings>): ReactNode {
  const { level, levels, editEach } = props;
  const session = useSession();
  const field = settingFields(props);
  const random = levels.filter((other) => !isPainted(other)).length;
  const preset = presetOf(level);

  return (
    <>
      <Section title={t('Minefield')}>
        <SelectField
          label={t('Preset')}
          hint={t('Replaces the board with a rectangle of random mines')}
          value={preset}
          mixed={levels.some((other) => presetOf(other) !== preset)}
          options={preset === CUSTOM ? [{ value: CUSTOM, label: t('Custom') }, ...presetOptions()] : presetOptions()}
          onChange={(chosen) =>
            chosen !== CUSTOM && editEach(msg('Apply preset'), (edit) => applyPreset(edit, presets[chosen]))
          }
        />
        <SegmentedField
          {...field('layout', t('Layout'))}
          hint={t('Random mines are laid after the first click, which is always safe')}
          options={layouts()}
        />
        {random > 0 && (
          <>
            <NumberField {...field('mineCount', t('Mines // how many'))} min={0} max={MAX_SIDE * MAX_SIDE} />
            <SwitchField {...field('noGuess', t('No guessing'))} hint={t('Lay only boards that logic can finish')} />
          </>
        )}
        {levels.length === 1 && <Note>{describeDensity(level)}</Note>}
        {random > 0 && (
          <Button
            icon={Stamp}
            tooltip={t('Paint one random layout and its start cell, to edit further')}
            onClick={() => void paintDeals(session, levels)}
          >
            {t('{n, plural, one {Make deal editable} other {Make # deals editable}}', { n: random })}
          </Button>
        )}
      </Section>
      <SkinSection {...props} />
    </>
  );
}

function presetOptions(): Option<number>[] {
  return presets.map(({ label, width, height, mineCount }, value) => ({
    value,
    label: t('{label} {width}×{height}, {mineCount}', { label, width, height, mineCount }),
  }));
}

/** The index of the preset that the level is, or CUSTOM. */
function presetOf(level: MinesLevel): number {
  if (isPainted(level) || markedCells(level, MASK).length < level.width * level.height) return CUSTOM;
  return presets.findIndex(
    ({ width, height, mineCount }) =>
      width === level.width && height === level.height && mineCount === level.settings.mineCount,
  );
}

function describeDensity(level: MinesLevel): string {
  const [mines, cells] = [mineCountOf(level), markedCells(level, MASK).length];
  if (cells === 0) return t('{mines, plural, one {# mine} other {# mines}} on no cells', { mines });
  return t(
    '{mines, plural, one {# mine} other {# mines}} on {cells, plural, one {# cell} other {# cells}}, {share, number, percent}',
    { mines, cells, share: mines / cells },
  );
}
