import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ListedLevel, PlayablePack } from '../../shared/formats/html/payload.ts';
import { memoize } from '../../shared/memoize.ts';
import { t } from '../../shared/messages.ts';
import { whyUnplayable } from '../../shared/puzzles/playable.ts';
import type { Session } from '../../shared/puzzles/session.ts';
import type { PlayServices } from '../play/contract.ts';
import { TapGuard } from '../play/TapGuard.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { LevelMenu } from './LevelMenu.tsx';
import { OpenLevel } from './OpenLevel.tsx';
import { unlockedCount, type Progress } from './progress.ts';
import { Recorder } from './recorder.ts';
import type { ResultLog } from './result-log.ts';
import { useOpenLevelId } from './route.ts';

export interface PlayerProps {
  pack: PlayablePack;
  progress: Progress;
  log: ResultLog;
  services: PlayServices;
}

const isPlayable = memoize((listed: ListedLevel) => whyUnplayable(listed.level(), listed.context()) === null);

export function Player({ pack, progress, log, services }: PlayerProps): ReactNode {
  const { levels, options } = pack;
  const wins = useStore(progress.store, (state) => state.wins);
  const unlocked = useMemo(
    () => (options.unlockInOrder ? levels.slice(0, unlockedCount(levels, wins, isPlayable)) : levels),
    [levels, options, wins],
  );
  const wantedId = useOpenLevelId();
  const index = unlocked.findIndex(({ id }) => id === wantedId);
  const openId = index < 0 ? null : wantedId;

  const [lastId, setLastId] = useState(openId);
  if (openId !== null && openId !== lastId) setLastId(openId);
  useEffect(() => (openId === null ? undefined : () => progress.recordLeaving(openId)), [progress, openId]);

  const [unfinished] = useState(() => new Map<string, Session>());
  const [recorder] = useState(() => new Recorder(log));
  const isProgressSaved = useStore(progress.store, (state) => state.isSaved);
  const isSaved = useStore(log.store, (state) => state.isSaved) && isProgressSaved;

  return (
    <TapGuard>
      <PanelBoundary name={t('The game')} resetKeys={[openId]}>
        {index < 0 ? (
          <LevelMenu {...{ pack, unlocked, progress, log, isSaved, lastId }} />
        ) : (
          <OpenLevel
            key={openId}
            listed={levels[index]}
            next={unlocked.at(index + 1)}
            isLast={index === levels.length - 1}
            {...{ options, progress, log, recorder, services, unfinished, isSaved }}
          />
        )}
      </PanelBoundary>
    </TapGuard>
  );
}
