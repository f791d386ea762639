import { CircleCheck, Lock } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { ListedLevel } from '../../shared/formats/html/payload.ts';
import { t, translate } from '../../shared/messages.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { useArt } from '../art/store.ts';
import { Stars } from '../play/Hud.tsx';
import { Badge } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import styles from './Player.module.css';
import { openLevel } from './route.ts';

export interface LevelCardProps {
  listed: ListedLevel;
  number: number;
  /** Undefined until the level is won. */
  stars: number | undefined;
  isLocked: boolean;
  /** The tester has just left it. */
  isCurrent: boolean;
}

export function LevelCard({ listed, number, stars, isLocked, isCurrent }: LevelCardProps): ReactNode {
  const level = listed.level();
  const art = useArt();
  // Pictures come after their cards, so that drawing them does not hold up scrolling.
  const hasPicture = useDeferredValue(true, false);
  const card = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent && document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [isCurrent]);
  const isNumbered = /\d+$/.exec(level.name)?.[0] === String(number);

  return (
    <button
      ref={card}
      type="button"
      className={styles.card}
      title={isLocked ? t('Win the levels before it first') : level.notes}
      disabled={isLocked}
      onClick={() => openLevel(level.id)}
    >
      <span className={styles.picture}>
        {isLocked ? <Lock size={28} /> : hasPicture && <LevelThumbnail level={level} size={140} forPlayer />}
      </span>
      <strong>
        {!isNumbered && <span>{number}</span>} {level.name}
      </strong>
      <small>
        {isLocked ? t('Locked // a level that cannot be opened yet') : translate(identityOf(level, art).label)}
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
  );
}
