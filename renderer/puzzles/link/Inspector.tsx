import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { paintDeal } from '../../../shared/puzzles/link/brushes.ts';
import {
  gravities,
  linkLimits,
  MAX_PICTURE,
  type Gravity,
  type LinkSettings,
} from '../../../shared/puzzles/link/level.ts';
import { availablePictures } from '../../../shared/puzzles/link/pictures.ts';
import { useArt } from '../../art/store.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';

const gravityNames: Record<Gravity, string> = {
  none: 'None',
  down: '↓ Down',
  up: '↑ Up',
  left: '← Left',
  right: '→ Right',
  'to-middle-row': 'To the middle row',
  'from-middle-row': 'To top and bottom',
  'to-middle-column': 'To the middle column',
  'from-middle-column': 'To both sides',
};

const deals = [
  { value: 'fixed', label: 'Fixed' },
  { value: 'shuffled', label: 'Shuffled' },
] as const;

export function Inspector(props: LevelProps<LinkSettings>): ReactNode {
  const { level, edit } = props;
  const { settings } = level;
  const field = settingFields(props);
  const pictures = availablePictures(useArt());
  const shuffled = settings.deal === 'shuffled';
  return (
    <>
      <Section title="Tiles">
        <SegmentedField {...field('deal', 'Deal')} options={deals} />
        {shuffled && (
          <NumberField
            {...field('fillPictures', 'Fill pictures')}
            hint="How many different pictures are dealt onto unpainted land. With 0, only the painted tiles are shuffled."
            min={0}
            max={MAX_PICTURE}
          />
        )}
        <Note>{describeDeal(settings)}</Note>
        {shuffled && (
          <Button
            icon={Stamp}
            tooltip="Turn the deal for this level's seed into a fixed one that you can edit"
            onClick={() => edit('Paint a deal', paintDeal)}
          >
            Paint a deal
          </Button>
        )}
        {shuffled && settings.fillPictures > pictures.length && (
          <Note tone="warning">There is art for {pictures.length} pictures. The others show their number.</Note>
        )}
      </Section>
      <Section title="Rules">
        <SelectField
          {...field('gravity', 'Gravity')}
          hint="Where tiles slide after a match. They pass over blank cells and stop at walls."
          options={gravities.map((value) => ({ value, label: gravityNames[value] }))}
        />
        <SwitchField {...field('margin', 'Margin')} hint="Paths may run through one ring of cells outside the board." />
        <NumberField
          {...field('timeLimit', 'Time limit (s)')}
          hint="In seconds; 0 for none."
          min={0}
          max={linkLimits.timeLimit}
        />
        <NumberField {...field('hints', 'Hints')} hint="How many hints a game allows." min={0} max={linkLimits.hints} />
        <NumberField
          {...field('shuffles', 'Shuffles')}
          hint="How often a player may mix the tiles. A dead board with none left is lost."
          min={0}
          max={linkLimits.shuffles}
        />
      </Section>
      <SkinSection {...props} />
    </>
  );
}

function describeDeal({ deal, fillPictures }: LinkSettings): string {
  if (deal === 'fixed') return 'Tiles start where you paint them.';
  const tiles = fillPictures > 0 ? 'Painted and face-down tiles' : 'The painted tiles';
  return `${tiles} are mixed for each seed, and can always be cleared.`;
}
