import { Check, CircleOff, Hourglass } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Rect } from '../../shared/grid/grid.ts';
import { t, translate } from '../../shared/messages.ts';
import { MOST_FIELDS, type Differences } from '../../shared/pack/merge/differences.ts';
import { ArtContext } from '../art/store.ts';
import { Badge, Empty, Note } from '../ui/layout.tsx';
import { BitmapPicture } from '../ui/Picture.tsx';
import type { Comparison, Version } from './comparison.ts';
import { fieldRows, type FieldRow } from './field-rows.ts';
import { LevelPicture, PICTURE_SIZE } from './LevelPicture.tsx';
import styles from './merge.module.css';

export interface SideBySideProps extends Pick<Comparison<unknown>, 'captions' | 'versions'> {
  keeps: readonly boolean[];
  /** Undefined while they are being found. */
  differences: Differences | undefined;
  /** By default, the fields that differ. */
  rows?: readonly FieldRow[];
  /** For levels that are flipped or rotated relative to each other, whose cells cannot be compared one by one. */
  unmarked?: boolean;
}

export function SideBySide({
  captions,
  versions,
  keeps,
  differences,
  rows: given,
  unmarked,
}: SideBySideProps): ReactNode {
  const rows = useMemo(
    () => given ?? (differences ? fieldRows(versions, differences) : []),
    [given, versions, differences],
  );
  const unlisted = Math.max(0, rows.length - MOST_FIELDS) + (differences?.moreFields ?? 0);
  return (
    <>
      <div className={styles.sides}>
        {versions.map((version, index) => (
          <figure key={index} data-kept={keeps[index]} aria-label={translate(captions[index])}>
            <figcaption>
              <strong>{translate(captions[index])}</strong>
              {keeps[index] && version.type !== 'absent' && (
                <Badge tone="good" icon={Check}>
                  {t('Kept')}
                </Badge>
              )}
            </figcaption>
            {differences ? (
              <Preview version={version} areas={unmarked ? undefined : differences.areas[index]} />
            ) : (
              <Empty icon={Hourglass} title={t('Comparing…')} />
            )}
          </figure>
        ))}
      </div>
      {rows.length > 0 && (
        <table className={styles.fields} aria-label={t('Differences')}>
          <thead>
            <tr>
              <th scope="col">{t('What differs')}</th>
              {captions.map((caption, index) => (
                <th key={index} scope="col">
                  {translate(caption)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MOST_FIELDS).map(({ label, values }, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {values.map((value, index) => (
                  <td key={index} colSpan={captions.length / values.length}>
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {unlisted > 0 && (
        <Note>{t('{n, plural, one {# more field differs.} other {# more fields differ.}}', { n: unlisted })}</Note>
      )}
    </>
  );
}

function Preview({ version, areas }: { version: Version; areas?: readonly Rect[] }): ReactNode {
  switch (version.type) {
    case 'level':
      return (
        <ArtContext value={version.art}>
          <LevelPicture level={version.level} areas={areas} />
        </ArtContext>
      );
    case 'art':
      if (version.bitmap) return <BitmapPicture bitmap={version.bitmap} size={PICTURE_SIZE} />;
      return <p>{'name' in version.item ? version.item.name : t('The image cannot be read')}</p>;
    case 'text':
      return <p>{version.text}</p>;
    case 'absent':
      return <Empty icon={CircleOff} title={translate(version.text)} />;
  }
}
