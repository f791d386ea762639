import { Check, CircleOff } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { ArtContext } from '../art/store.ts';
import { Badge, Empty, Note } from '../ui/layout.tsx';
import { BitmapPicture } from '../ui/Picture.tsx';
import type { Comparison, Version } from './comparison.ts';
import { fieldRows, type FieldRow } from './field-rows.ts';
import { LevelPicture, PICTURE_SIZE } from './LevelPicture.tsx';
import styles from './merge.module.css';

const MOST_ROWS = 40;

export interface SideBySideProps extends Pick<Comparison<unknown>, 'captions' | 'versions'> {
  keeps: readonly boolean[];
  /** By default, the fields that differ. */
  rows?: readonly FieldRow[];
  /** For levels that are flipped or rotated relative to each other, whose cells cannot be compared one by one. */
  unmarked?: boolean;
}

export function SideBySide({ captions, versions, keeps, rows: given, unmarked }: SideBySideProps): ReactNode {
  const rows = useMemo(() => given ?? fieldRows(versions), [given, versions]);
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
            <Preview version={version} other={unmarked ? undefined : versions[1 - index]} />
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
            {rows.slice(0, MOST_ROWS).map(({ label, values }, row) => (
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
      {rows.length > MOST_ROWS && (
        <Note>
          {t('{n, plural, one {# more field differs.} other {# more fields differ.}}', { n: rows.length - MOST_ROWS })}
        </Note>
      )}
    </>
  );
}

function Preview({ version, other }: { version: Version; other?: Version }): ReactNode {
  switch (version.type) {
    case 'level':
      return (
        <ArtContext value={version.art}>
          <LevelPicture level={version.level} other={other?.type === 'level' ? other.level : undefined} />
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
