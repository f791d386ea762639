import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { t, translate } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { contextIn, firstLevels } from '../../shared/puzzles/linked-levels.ts';
import type { Session } from '../../shared/puzzles/session.ts';
import { playCommandsFor } from '../play/commands.ts';
import type { PlayServices, PlayTarget } from '../play/contract.ts';
import { PlayHost } from '../play/PlayHost.tsx';
import { isInProgress } from '../play/game-controller.ts';
import { seedAfter } from '../play/seeds.ts';
import { TapGuard } from '../play/TapGuard.tsx';
import { LevelMenu, unsavedWarning } from './LevelMenu.tsx';
import styles from './Player.module.css';
import type { Progress } from './progress.ts';
import { openLevel, useOpenLevelId } from './route.ts';
import { useCommandKeys } from './use-command-keys.ts';

export interface PlayerProps {
  pack: Pack;
  progress: Progress;
  services: PlayServices;
}

export function Player({ pack, progress, services }: PlayerProps): ReactNode {
  const openId = useOpenLevelId();
  const [lastId, setLastId] = useState(openId);
  if (openId !== null && openId !== lastId) setLastId(openId);
  useEffect(() => (openId === null ? undefined : () => progress.recordLeaving(openId)), [progress, openId]);

  const [unfinished] = useState(() => new Map<string, Session>());

  const levels = useMemo(() => firstLevels(pack), [pack]);
  const index = levels.findIndex(({ id }) => id === openId);
  return (
    <TapGuard>
      {index < 0 ? (
        <LevelMenu pack={{ ...pack, levels }} progress={progress} lastId={lastId} />
      ) : (
        <OpenLevel
          key={openId}
          level={levels[index]}
          context={contextIn(pack, levels[index])}
          next={levels.at(index + 1)}
          {...{ progress, services, unfinished }}
        />
      )}
    </TapGuard>
  );
}

interface OpenLevelProps extends Omit<PlayerProps, 'pack'> {
  level: Level;
  context: PackContext;
  next?: Level;
  /** The games that were left in progress, by the level's id. */
  unfinished: Map<string, Session>;
}

function OpenLevel({ level, context, next, progress, services, unfinished }: OpenLevelProps): ReactNode {
  const isSaved = useStore(progress.store, (state) => state.isSaved);
  const [seed] = useState(() => (progress.hasFinished(level.id) ? seedAfter(level, level.seed) : level.seed));
  const [target, setTarget] = useState<PlayTarget | null>(null);
  const commands = useMemo(() => playCommandsFor(services.kinds), [services]);
  useCommandKeys(commands, target);

  const [resumed] = useState(() => unfinished.get(level.id));
  useEffect(
    () =>
      target?.controller.store.subscribe(({ session }) =>
        isInProgress(session) ? unfinished.set(level.id, session) : unfinished.delete(level.id),
      ),
    [target, unfinished, level.id],
  );

  useEffect(() => {
    const leaveOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') openLevel(null);
    };
    addEventListener('keydown', leaveOnEscape);
    return () => removeEventListener('keydown', leaveOnEscape);
  }, []);

  return (
    <main className={styles.game}>
      <PlayHost
        {...{ level, context, seed, resumed, services }}
        notes={level.notes}
        winWarning={isSaved ? undefined : translate(unsavedWarning)}
        exitLabel={t('All levels')}
        onExit={() => openLevel(null)}
        onNext={next && (() => openLevel(next.id))}
        onFinish={(outcome) => progress.recordOutcome(level.id, outcome)}
        onTarget={setTarget}
      />
    </main>
  );
}
