import { useEffect, useState, type ReactNode } from 'react';
import type { Pack } from '../../shared/pack/model.ts';
import { PlayHost } from '../play/PlayHost.tsx';
import { LevelMenu } from './LevelMenu.tsx';
import styles from './Player.module.css';
import { useProgress } from './progress.ts';
import { openLevel, useOpenLevelId } from './route.ts';

export function Player({ pack }: { pack: Pack }): ReactNode {
  const progress = useProgress(pack.name);
  const openId = useOpenLevelId();
  const [lastId, setLastId] = useState(openId);
  if (openId !== null && openId !== lastId) setLastId(openId);

  useEffect(() => {
    const leaveOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && location.hash) openLevel(null);
    };
    addEventListener('keydown', leaveOnEscape);
    return () => removeEventListener('keydown', leaveOnEscape);
  }, []);

  const index = pack.levels.findIndex(({ id }) => id === openId);
  if (index < 0) return <LevelMenu pack={pack} progress={progress} lastId={lastId} />;
  const level = pack.levels[index];
  const next = pack.levels.at(index + 1);
  return (
    <main className={styles.game}>
      <PlayHost
        level={level}
        exitLabel="All levels"
        onExit={() => openLevel(null)}
        onNext={next && (() => openLevel(next.id))}
        onFinish={(outcome) => progress.record(level.id, outcome)}
      />
      {level.notes && (
        <p className={styles.notes} role="note" tabIndex={0}>
          {level.notes}
        </p>
      )}
    </main>
  );
}
