import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { gemPictures } from '../../../shared/puzzles/match3/art.ts';
import {
  colorNames,
  MAX_WEIGHT,
  spawningColors,
  type ColorName,
  type Match3Settings,
} from '../../../shared/puzzles/match3/settings.ts';
import { count, percent } from '../../../shared/words.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import styles from './match3.module.css';

const USUAL_WEIGHT = 10;

export function ColorWeights({ level: { settings }, change }: LevelProps<Match3Settings>): ReactNode {
  const { weights } = settings;
  const total = colorNames.reduce((sum, name) => sum + weights[name], 0);
  const weigh = (name: ColorName, weight: number): void =>
    change('Change colours', { weights: { ...weights, [name]: weight } });
  return (
    <Section title="Colours">
      <div className={styles.colors}>
        {colorNames.map((name, index) => {
          const { id, label } = gemPictures[index];
          const spawns = weights[name] > 0;
          return (
            <div key={name}>
              <Tooltip label={spawns ? `Stop spawning ${name}` : `Spawn ${name}`}>
                <button
                  type="button"
                  aria-label={`Spawn ${name}`}
                  aria-pressed={spawns}
                  onClick={() => weigh(name, spawns ? 0 : USUAL_WEIGHT)}
                >
                  <TilePicture tile={spriteTile(id)} size={24} />
                  {spawns ? percent(weights[name] / total) : 'off'}
                </button>
              </Tooltip>
              <NumberField
                bare
                label={`${label} weight`}
                min={0}
                max={MAX_WEIGHT}
                value={weights[name]}
                onChange={(weight) => weigh(name, weight)}
              />
            </div>
          );
        })}
      </div>
      <Note>{count(spawningColors(settings).length, 'colour')}. A higher weight spawns more often.</Note>
    </Section>
  );
}
