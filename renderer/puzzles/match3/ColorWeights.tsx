import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { msg, t } from '../../../shared/messages.ts';
import { gemPicture } from '../../../shared/puzzles/match3/art.ts';
import { colorNames, colorNumber, type ColorName } from '../../../shared/puzzles/match3/colors.ts';
import { colorLabels } from '../../../shared/puzzles/match3/pictures.ts';
import { MAX_WEIGHT, spawningColors, type Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { sumOf } from '../../../shared/sum.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { settingFields } from '../setting-fields.ts';
import styles from './match3.module.css';

const USUAL_WEIGHT = 10;

export function ColorWeights(props: LevelProps<Match3Settings>): ReactNode {
  const counts = new Set(props.levels.map(({ settings }) => spawningColors(settings).length));
  const totals = props.levels.map(({ settings }) => sumOf(colorNames, (name) => settings.weights[name]));
  return (
    <Section title={t('Colours')}>
      <div className={styles.colors}>
        {colorNames.map((name) => (
          <ColorWeight key={name} name={name} totals={totals} {...props} />
        ))}
      </div>
      <Note>
        {counts.size > 1
          ? t('A higher weight spawns more often.')
          : t('{n, plural, one {# colour} other {# colours}}. A higher weight spawns more often.', {
              n: [...counts][0],
            })}
      </Note>
    </Section>
  );
}

interface ColorWeightProps extends LevelProps<Match3Settings> {
  name: ColorName;
  /** The sum of each level's weights. */
  totals: readonly number[];
}

function ColorWeight({ name, totals, ...props }: ColorWeightProps): ReactNode {
  const color = colorLabels[name];
  const shares = props.levels.map(({ settings: { weights } }, index) =>
    weights[name] === 0 ? 0 : weights[name] / totals[index],
  );
  const spawnsInAll = !shares.includes(0);
  const spawnsInSome = shares.some((share) => share > 0);
  const shareText = spawnsInAll ? t('{share, number, percent}', { share: shares[0] }) : t('off');

  // A level that spawns the colour already keeps its own weight.
  const toggle = (): void =>
    props.change(msg('Change colours'), ({ weights }) => ({
      weights: { ...weights, [name]: spawnsInAll ? 0 : weights[name] || USUAL_WEIGHT },
    }));

  return (
    <div>
      <Tooltip label={spawnsInAll ? t('Stop spawning: {color}', { color }) : t('Spawn: {color}', { color })}>
        <button
          type="button"
          aria-label={t('Spawn: {color}', { color })}
          aria-pressed={spawnsInAll || (spawnsInSome && 'mixed')}
          onClick={toggle}
        >
          <TilePicture tile={spriteTile(gemPicture(colorNumber(name)))} size={24} />
          {shares.some((share) => share !== shares[0]) ? '–' : shareText}
        </button>
      </Tooltip>
      <NumberField
        bare
        {...settingFields(props)(['weights', name], t('{color} gem weight', { color }))}
        min={0}
        max={MAX_WEIGHT}
      />
    </div>
  );
}
