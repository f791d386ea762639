import { Check, Plus, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { sheetTile } from '../../../shared/autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../../shared/autotile/sheet.ts';
import { tileRef } from '../../../shared/autotile/tile-ref.ts';
import { frameAt } from '../../../shared/draw/animation.ts';
import type { Art, Frame } from '../../../shared/draw/scene.ts';
import { t } from '../../../shared/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Note, Row, Section } from '../../ui/layout.tsx';
import { DraftPicture } from '../CollectionTiles.tsx';
import styles from './tile-data.module.css';

type Animation = NonNullable<TileData['animation']>;

interface AnimationFieldsProps {
  sheet: Sheet;
  art: Art;
  animation: Animation;
  /** A click on a tile of the sheet adds it as a frame. */
  adding: boolean;
  onAdding: (adding: boolean) => void;
  onChange: (animation: Animation) => void;
}

export function AnimationFields({
  sheet,
  art,
  animation,
  adding,
  onAdding,
  onChange,
}: AnimationFieldsProps): ReactNode {
  const frames = animation.map(({ column, row, duration }) => ({
    tile: sheetTile(sheet, tileRef(column, row)),
    milliseconds: duration,
  }));
  return (
    <Section title={t('Animation')}>
      <Row>
        {frames.length > 0 && <Playing frames={frames} art={art} />}
        <Button icon={adding ? Check : Plus} aria-pressed={adding} onClick={() => onAdding(!adding)}>
          {adding ? t('Stop adding frames') : t('Add frames')}
        </Button>
      </Row>
      {frames.map(({ tile, milliseconds }, index) => (
        <div key={index} className={styles.frame}>
          <DraftPicture tile={tile} art={art} size={26} />
          <NumberField
            bare
            label={t('Milliseconds of frame {number}', { number: index + 1 })}
            min={1}
            step={10}
            value={milliseconds}
            onChange={(duration) => onChange(animation.with(index, { ...animation[index], duration }))}
          />
          <Note>{t('ms')}</Note>
          <IconButton
            icon={X}
            label={t('Remove frame {number}', { number: index + 1 })}
            onClick={() => onChange(animation.toSpliced(index, 1))}
          />
        </div>
      ))}
    </Section>
  );
}

function Playing({ frames, art }: { frames: readonly Frame[]; art: Art }): ReactNode {
  const [time, setTime] = useState(0);
  const { index, until } = frameAt(frames, time);
  useEffect(() => {
    if (until === Infinity || matchMedia('(prefers-reduced-motion)').matches) return undefined;
    const timer = setTimeout(() => setTime(until), until - time);
    return () => clearTimeout(timer);
  }, [time, until]);
  return <DraftPicture tile={frames[index].tile} art={art} size={44} />;
}
