import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { translate } from '../../../shared/messages.ts';
import { colorNames, type ColorName } from '../../../shared/puzzles/match3/colors.ts';
import { colorLabels } from '../../../shared/puzzles/match3/pictures.ts';
import { TilePicture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import styles from './ColorToggles.module.css';

interface ColorTogglesProps {
  label: string;
  value: ColorName[];
  onChange: (value: ColorName[]) => void;
}

/** One colour or more. The last one cannot be switched off. */
export function ColorToggles({ label, value, onChange }: ColorTogglesProps): ReactNode {
  return (
    <ToggleGroup.Root
      type="multiple"
      className={styles.colors}
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen.length > 0 && onChange(colorNames.filter((name) => chosen.includes(name)))}
    >
      {colorNames.map((name) => (
        <Tooltip key={name} label={translate(colorLabels[name])}>
          <ToggleGroup.Item value={name} aria-label={translate(colorLabels[name])}>
            <TilePicture tile={spriteTile(`match3/gem-${name}`)} size={20} />
          </ToggleGroup.Item>
        </Tooltip>
      ))}
    </ToggleGroup.Root>
  );
}
