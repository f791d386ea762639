import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { originalOf } from '../../shared/pack/variants.ts';
import { useFieldsOfLevels, useSession } from '../session/context.ts';
import styles from './levels.module.css';
import type { Heading } from './list-items.ts';

/** A screen reader hears the group with each level instead. */
export function GroupHeading({ heading, style }: { heading: Heading; style: CSSProperties }): ReactNode {
  const session = useSession();
  const all = useFieldsOfLevels();
  const ids = heading.levels.filter((level) => !originalOf(all, level)).map(({ id }) => id);
  const select = (): void => void (ids.length > 0 && session.selectLevel(ids[0], ids));
  return (
    <div
      className={styles.groupHeading}
      style={style}
      aria-hidden
      title={t('Click to select the group, or double-click to rename it')}
      onClick={select}
      onContextMenu={select}
      onDoubleClick={() => void session.commands.run('levels.group')}
    >
      <strong>{heading.group ?? t('No group')}</strong>
      {ids.length}
    </div>
  );
}
