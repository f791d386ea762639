import { CircleCheck, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { Stars } from '../play/Hud.tsx';
import { Button } from '../ui/Button.tsx';
import { Badge, Progress as ProgressBar } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import styles from './Player.module.css';
import type { Progress } from './progress.ts';
import { openLevel } from './route.ts';

export interface LevelMenuProps {
  pack: Pack;
  progress: Progress;
  /** The level just left, which the menu returns to. */
  lastId: string | null;
}

export function LevelMenu({ pack: { name, levels }, progress: { wins, reset }, lastId }: LevelMenuProps): ReactNode {
  const won = levels.filter(({ id }) => wins.has(id)).length;
  const upNext = levels.find(({ id }) => !wins.has(id));
  return (
    <main className={styles.menu}>
      <header>
        <div>
          <h1>{name}</h1>
          <p>
            {won} of {count(levels.length, 'level')} won
          </p>
          <ProgressBar label="Levels won" share={won / levels.length} />
        </div>
        {upNext && (
          <Button variant="primary" icon={Play} onClick={() => openLevel(upNext.id)}>
            {won > 0 ? 'Continue' : 'Play'}
          </Button>
        )}
      </header>
      <ol aria-label="Levels">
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
        Made with Tilewright
        {won > 0 && (
          <Button variant="ghost" onClick={() => confirm('Forget which levels you have won?') && reset()}>
            Reset progress
          </Button>
        )}
      </footer>
    </main>
  );
}

interface LevelCardProps {
  level: Level;
  number: number;
  /** Undefined until the level is won. */
  stars: number | null | undefined;
  current: boolean;
}

function LevelCard({ level, number, stars, current }: LevelCardProps): ReactNode {
  const card = useRef<HTMLButtonElement>(null);
  // A pack may have thousands of levels, so only those near the screen keep a picture.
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
          {translate(kindOf(level).label)}
          {stars ? (
            <Stars earned={stars} size={15} />
          ) : (
            stars !== undefined && (
              <Badge tone="good" icon={CircleCheck}>
                Won
              </Badge>
            )
          )}
        </small>
      </button>
    </li>
  );
}
