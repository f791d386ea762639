import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Art, Tile } from '../../../shared/draw/scene.ts';
import { t } from '../../../shared/messages.ts';
import { DraftPicture } from '../ScenePicture.tsx';
import styles from './editor.module.css';

export interface Slot {
  id: number;
  label: string;
  tile?: Tile;
  /** Drawn in a unit square: what the slot's tile has to show. */
  diagram: ReactNode;
  /** How many tiles it has, if more than one. */
  variants?: number;
  /** It has no tile of its own. */
  gap?: 'composed' | 'missing';
}

interface SlotGridProps {
  slots: readonly Slot[];
  art: Art;
  chosen: number | undefined;
  onChoose: (id: number | undefined) => void;
}

const PICTURE_SIZE = 40;

export function SlotGrid({ slots, art, chosen, onChoose }: SlotGridProps): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className={styles.slots}
      aria-label={t('Slots')}
      value={String(chosen)}
      onValueChange={(id) => onChoose(id ? Number(id) : undefined)}
    >
      {slots.map(({ id, label, tile, diagram, variants = 1, gap }) => (
        <ToggleGroup.Item
          key={id}
          className={styles.slot}
          value={String(id)}
          aria-label={label}
          title={label}
          data-gap={gap}
        >
          <svg viewBox="0 0 1 1" aria-hidden>
            {diagram}
          </svg>
          {tile ? <DraftPicture tile={tile} art={art} size={PICTURE_SIZE} /> : <i>?</i>}
          {variants > 1 && <small>×{variants}</small>}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
