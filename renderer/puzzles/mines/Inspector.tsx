import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { MASK } from '../../../shared/puzzles/board/mask.ts';
import { applyPreset, paintDeal, presets } from '../../../shared/puzzles/mines/editing.ts';
import {
  isPainted,
  markedCells,
  MAX_SIDE,
  mineCountOf,
  type MinesSettings,
} from '../../../shared/puzzles/mines/level.ts';
import { count, percent } from '../../../shared/words.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';

const CUSTOM = -1;

const layouts = [
  { value: 'painted', label: 'Painted' },
  { value: 'random', label: 'Random' },
] as const;

const presetOptions = presets.map(({ label, width, height, mineCount }, value) => ({
  value,
  label: `${label} ${width}×${height}, ${mineCount}`,
}));

export function Inspector(props: LevelProps<MinesSettings>): ReactNode {
  const { level, edit } = props;
  const { mineCount } = level.settings;
  const field = settingFields(props);
  const land = markedCells(level, MASK).length;
  const mines = mineCountOf(level);
  const isRectangle = land === level.width * level.height;
  const preset = presets.findIndex(
    ({ width, height, mineCount: amount }) =>
      !isPainted(level) && isRectangle && width === level.width && height === level.height && amount === mineCount,
  );

  return (
    <>
      <Section title="Minefield">
        <SelectField
          label="Preset"
          hint="Replaces the board with a rectangle of random mines"
          value={preset}
          options={preset === CUSTOM ? [{ value: CUSTOM, label: 'Custom' }, ...presetOptions] : presetOptions}
          onChange={(chosen) => edit('Apply preset', (levelEdit) => applyPreset(levelEdit, presets[chosen]))}
        />
        <SegmentedField
          {...field('layout', 'Layout')}
          hint="Random mines are laid after the first click, which is always safe"
          options={layouts}
        />
        {!isPainted(level) && (
          <>
            <NumberField {...field('mineCount', 'Mines')} min={0} max={MAX_SIDE * MAX_SIDE} />
            <SwitchField {...field('noGuess', 'No guessing')} hint="Lay only boards that logic can finish" />
          </>
        )}
        <Note>
          {count(mines, 'mine')} on {count(land, 'cell')}
          {land > 0 && `, ${percent(mines / land)}`}
        </Note>
        {!isPainted(level) && (
          <Button
            icon={Stamp}
            tooltip="Paint one random layout and its start cell, to edit further"
            onClick={() => edit('Paint a deal', (levelEdit) => paintDeal(levelEdit, level.seed))}
          >
            Paint a deal
          </Button>
        )}
      </Section>
      <SkinSection {...props} />
    </>
  );
}
