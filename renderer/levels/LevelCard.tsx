import { CornerDownRight } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { OffTargetNote } from '../analysis/OffTarget.tsx';
import { useDocument, useSession } from '../session/context.ts';
import { useRestingLevel } from '../session/use-resting-level.ts';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import { useDraft } from '../ui/use-draft.ts';
import { LevelBadge } from './LevelBadge.tsx';
import styles from './levels.module.css';
import { levelListOf, useLevelList } from './list-state.ts';

interface LevelCardProps {
  /** The card watches the level's cells itself. */
  level: Level;
  /** None for a variant. */
  position: number | undefined;
  pictureSize: number;
  renaming?: boolean;
}

/** What a row of the list and a tile of the contact sheet show. */
export const LevelCard = memo(function LevelCard({
  level: listed,
  position,
  pictureSize,
  renaming,
}: LevelCardProps): ReactNode {
  const level = useRestingLevel(listed);
  const kind = useDocument(({ pack }) => translate(identityOf(level, pack).label));
  const details = [`${kind} · ${level.width}×${level.height}`, ...level.tags.map((tag) => `#${tag}`)];
  return (
    <>
      {position === undefined ? (
        <span className={styles.position} role="img" aria-label={t('Variant')} title={t('Variant')}>
          <CornerDownRight size={13} />
        </span>
      ) : (
        <span className={styles.position} aria-hidden>
          {position}
        </span>
      )}
      <span className={styles.picture}>
        <LevelThumbnail level={level} size={pictureSize} />
      </span>
      <span className={styles.words}>
        {renaming ? <NameInput level={level} /> : <strong title={level.name}>{level.name || level.id}</strong>}
        <small className={styles.details} title={details.join(' ')}>
          {level.target !== undefined && <OffTargetNote level={level} />}
          {details.map((detail, index) => (
            <Fragment key={index}>
              {' '}
              <span>{detail}</span>
            </Fragment>
          ))}
        </small>
      </span>
      <LevelBadge level={level} />
    </>
  );
});

function NameInput({ level }: { level: Level }): ReactNode {
  const session = useSession();
  // A search would hide the row as soon as the name stopped matching.
  const live = useLevelList(({ query }) => query === '');
  const draft = useDraft(
    level.name,
    (name) => session.editLevel(msg('Rename'), level.id, (edit) => edit.update({ name })),
    { live },
  );
  return (
    <input
      aria-label={t('Level name')}
      autoFocus
      {...draft}
      onFocus={({ target }) => target.select()}
      onBlur={() => {
        draft.onBlur();
        levelListOf(session).set({ renamingId: null });
      }}
      onKeyDown={(event) => {
        const list = event.currentTarget.closest<HTMLElement>('[role=listbox]');
        draft.onKeyDown(event);
        if (!event.nativeEvent.isComposing && (event.key === 'Enter' || event.key === 'Escape')) list?.focus();
      }}
    />
  );
}
