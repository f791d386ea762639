import { CircleCheck, Play, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { useArt } from '../art/store.ts';
import { Stars } from '../play/Hud.tsx';
import { Button } from '../ui/Button.tsx';
import { Badge, Progress as ProgressBar } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import styles from './Player.module.css';
import { levelToContinue, type Progress } from './progress.ts';
import { openLevel } from './route.ts';

export interface LevelMenuProps {
  pack: Pack;
  progress: Progress;
  /** The level just left, which the menu returns to. */
  lastId: string | null;
}

export const unsavedWarning = msg('This browser does not let the page save. Your wins last only until you close it.');

export function LevelMenu({ pack: { name, levels }, progress, lastId }: LevelMenuProps): ReactNode {
  const state = useStore(progress.store);
  const { wins, isSaved } = state;
  const won = wins.size;
  const upNext = levelToContinue(levels, state);
  return (
    <main className={styles.menu}>
      <header>
        <div>
          <h1>{name}</h1>
          <p>
            {t('{won, number} of {total, plural, one {# level} other {# levels}} won', { won, total: levels.length })}
          </p>
          <ProgressBar label={t('Levels won')} share={won / levels.length} />
        </div>
        {upNext && (
          <Button variant="primary" icon={Play} onClick={() => openLevel(upNext.id)}>
            {state.lastId === null ? t('Play // the playable pack') : t('Continue')}
          </Button>
        )}
      </header>
      {!isSaved && (
        <p className={styles.warning} role="alert">
          <TriangleAlert />
          {translate(unsavedWarning)}
        </p>
      )}
      <ol aria-label={t('Levels')}>
        {levels.map((level, index) => (
          <LevelCard
            key={level.id}
            level={level}
            number={index + 1}
            stars={wins.get(level.id)}
            current={level.id === lastId}
          />
        ))}
      </ol>
      <footer>
        {t('Made with Tilewright')}
        {won > 0 && (
          <Button variant="ghost" onClick={() => confirm(t('Forget which levels you have won?')) && progress.reset()}>
            {t('Reset progress')}
          </Button>
        )}
        <LanguageSwitch />
      </footer>
    </main>
  );
}

interface LevelCardProps {
  level: Level;
  number: number;
  /** Undefined until the level is won. */
  stars: number | undefined;
  current: boolean;
}

function LevelCard({ level, number, stars, current }: LevelCardProps): ReactNode {
  const card = useRef<HTMLButtonElement>(null);
  // A pack may have thousands of levels, so only those near the screen keep a picture.
  const art = useArt();
  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setOnScreen(entries[entries.length - 1].isIntersecting));
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (current) card.current?.focus();
  }, [current]);

  return (
    <li>
      <button ref={card} type="button" className={styles.card} title={level.notes} onClick={() => openLevel(level.id)}>
        <span className={styles.picture}>{onScreen && <LevelThumbnail level={level} size={140} forPlayer />}</span>
        <strong>
          <span>{number}</span> {level.name}
        </strong>
        <small>
          {translate(identityOf(level, art).label)}
          {stars ? (
            <Stars earned={stars} size={15} />
          ) : (
            stars !== undefined && (
              <Badge tone="good" icon={CircleCheck}>
                {t('Won')}
              </Badge>
            )
          )}
        </small>
      </button>
    </li>
  );
}
