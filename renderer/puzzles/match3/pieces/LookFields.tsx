import type { ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import { colorNames, type ColorName } from '../../../../shared/puzzles/match3/colors.ts';
import { fullHits, hasColor } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { colorLabels } from '../../../../shared/puzzles/match3/pictures.ts';
import { SegmentedField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import type { PieceFormProps } from './form-props.ts';
import styles from './forms.module.css';
import { picturesWith } from './piece-edits.ts';
import { PictureSlot } from './PicturePicker.tsx';

export function LookFields(props: PieceFormProps): ReactNode {
  const { data, change } = props;
  const { pictures } = data;
  const stages = Array.from({ length: Math.max(1, fullHits(data)) }, (_, index) => index);
  const pictureAt = (stage: number): string | undefined => pictures[stage] ?? pictures.at(-1);

  return (
    <>
      <Section title={stages.length > 1 ? t('Picture at each stage') : t('Picture')}>
        <div className={styles.slots}>
          {stages.toReversed().map((stage) => (
            <PictureSlot
              key={stage}
              label={
                stages.length > 1 ? t('{n, plural, one {# hit} other {# hits}} left', { n: stage + 1 }) : t('Always')
              }
              picture={pictureAt(stage)}
              borrowed={stage >= pictures.length}
              onChange={(picture) => change({ pictures: picturesWith(data, stage, picture) })}
            />
          ))}
        </div>
        <Note>
          {t('Click a picture to choose a built-in one, or a file of your own. It is stretched to fill the piece.')}
        </Note>
      </Section>
      {hasColor(data) && <ColorLook {...props} />}
    </>
  );
}

function ColorLook({ data: { colorLook, colorPictures }, change }: PieceFormProps): ReactNode {
  function setPicture(color: ColorName, picture: string | undefined): void {
    const others = Object.entries(colorPictures).filter(([name]) => name !== color);
    change({ colorPictures: Object.fromEntries(picture ? [...others, [color, picture]] : others) });
  }
  return (
    <Section title={t('Its colour')}>
      <SegmentedField
        label={t('Shown')}
        options={[
          { value: 'under', label: t('Under the picture') },
          { value: 'badge', label: t('As a small badge') },
        ]}
        value={colorLook}
        onChange={(look) => change({ colorLook: look })}
      />
      <div className={styles.slots}>
        {colorNames.map((color) => (
          <PictureSlot
            key={color}
            label={translate(colorLabels[color])}
            picture={colorPictures[color] ?? `match3/gem-${color}`}
            borrowed={!colorPictures[color]}
            onChange={(picture) => setPicture(color, picture)}
          />
        ))}
      </div>
      <Note>{t('A colour without a picture of its own shows its gem.')}</Note>
    </Section>
  );
}
