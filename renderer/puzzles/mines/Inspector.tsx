import { Dices } from 'lucide-react';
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
import { SkinField } from '../../tilesets/SkinField.tsx';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../contract.ts';

const CUSTOM = -1;

const layouts = [
  { value: 'painted', label: 'Painted' },
  { value: 'random', label: 'Random' },
] as const;

const presetOptions = presets.map(({ label, width, height, mineCount }, value) => ({
  value,
  label: `${label} ${width}×${height}, ${mineCount}`,
}));

export function Inspector({ level, change, edit }: LevelProps<MinesSettings>): ReactNode {
  const { skin, layout, mineCount, noGuess } = level.settings;
  const land = markedCells(level, MASK).length;
  const mines = mineCountOf(level);
  const isRectangle = land === level.width * level.height;
  const preset = presets.findIndex(
    ({ width, height, mineCount: amount }) =>
      !isPainted(level) && isRectangle && width === level.width && height === level.height && amount === mineCount,
  );

  return (
    <>
      <Section title="Minesweeper">
        <SelectField
          label="Preset"
          hint="Replaces the board with a rectangle of random mines"
          value={preset}
          options={preset === CUSTOM ? [{ value: CUSTOM, label: 'Custom' }, ...presetOptions] : presetOptions}
          onChange={(chosen) => edit('Apply preset', (levelEdit) => applyPreset(levelEdit, presets[chosen]))}
        />
        <SegmentedField
          label="Layout"
          hint="Random mines are laid after the first click, which is always safe"
          value={layout}
          options={layouts}
          onChange={(chosen) => change('Change mine layout', { layout: chosen })}
        />
        {!isPainted(level) && (
          <>
            <NumberField
              label="Mines"
              min={0}
              max={MAX_SIDE * MAX_SIDE}
              value={mineCount}
              onChange={(amount) => change('Change mine count', { mineCount: amount })}
            />
            <SwitchField
              label="No guessing"
              hint="Lay only boards that logic can finish"
              value={noGuess}
              onChange={(wanted) => change('Change no guessing', { noGuess: wanted })}
            />
          </>
        )}
        <Note>
          {count(mines, 'mine')} on {count(land, 'cell')}
          {land > 0 && `, ${percent(mines / land)}`}
        </Note>
        {!isPainted(level) && (
          <Button
            icon={Dices}
            tooltip="Paint one random layout and its start cell, to edit further"
            onClick={() => edit('Paint a deal', (levelEdit) => paintDeal(levelEdit, level.seed))}
          >
            Paint a deal
          </Button>
        )}
      </Section>
      <Section title="Skin">
        <SkinField value={skin} onChange={(chosen) => change('Change skin', { skin: chosen })} />
      </Section>
    </>
  );
}
