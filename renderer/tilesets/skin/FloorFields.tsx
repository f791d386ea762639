import type { ReactNode } from 'react';
import { plainFloor } from '../../../shared/autotile/layouts/skin-layouts.ts';
import { sheetsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { Floor } from '../../../shared/autotile/skin.ts';
import { builtInSkins } from '../../../shared/autotile/skins.ts';
import type { Tileset } from '../../../shared/autotile/tileset.ts';
import { deepEqual } from 'fast-equals';
import { shownName } from '../../../shared/default-names.ts';
import { t } from '../../../shared/messages.ts';
import { ColorField, SelectField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';

interface FloorFieldsProps {
  floor: Floor;
  tilesets: readonly Tileset[];
  onChange: (floor: Floor) => void;
}

/** The floors on offer after the skin's own checker. */
function otherFloors(tilesets: readonly Tileset[]): { label: string; floor: Floor }[] {
  const builtIn = builtInSkins.map(({ name, floor }) => ({
    label: t('{name} checker', { name: shownName(name) }),
    floor,
  }));
  const sets = sheetsIn(tilesets).flatMap((sheet) =>
    sheet.sets
      .filter(({ type }) => type === 'blob' || type === 'a2')
      .map((set) => ({
        label: t('{sheet}: {set}', { sheet: shownName(sheet.name), set: shownName(set.name) }),
        floor: { type: 'set', tileset: sheet.id, set: set.id } as const,
      })),
  );
  return [...builtIn, ...sets];
}

export function FloorFields({ floor, tilesets, onChange }: FloorFieldsProps): ReactNode {
  const choices = [{ label: t('Own checker'), floor: plainFloor }, ...otherFloors(tilesets)];
  const match = choices.findIndex((choice) => deepEqual(choice.floor, floor));
  const squares = floor.type === 'checker' ? floor.squares : [];
  return (
    <Section title={t('Floor')}>
      <SelectField
        label={t('Floor')}
        bare
        value={floor.type === 'checker' ? Math.max(0, match) : match}
        options={choices.map(({ label }, value) => ({ value, label }))}
        onChange={(index) => onChange(choices[index].floor)}
      />
      {squares.map(
        (square, index) =>
          'color' in square && (
            <ColorField
              key={index}
              label={t('Square {number}', { number: index + 1 })}
              value={square.color}
              onChange={(color) => onChange({ type: 'checker', squares: squares.with(index, { color }) })}
            />
          ),
      )}
      <Note>
        {t(
          'A checker’s squares are the last slots. A tileset’s blob or A2 set makes a floor that follows the board’s shape.',
        )}
      </Note>
    </Section>
  );
}
