import { useEffect, useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { levelsInOrder, originalOf, positionOf } from '../../shared/pack/variants.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { PlayHost } from '../play/PlayHost.tsx';
import { TapGuard } from '../play/TapGuard.tsx';
import { useDocument, useSession } from '../session/context.ts';
import { startPlaying, stopPlaying } from '../session/playing.ts';
import type { ReplayLabels } from '../session/shown.ts';
import { playOf } from './play-commands.ts';
import styles from './Workspace.module.css';

export function Playing({ level, game, caption, exitLabel }: { level: Level; game?: Game } & ReplayLabels): ReactNode {
  const session = useSession();
  const { services, setTarget } = playOf(session);
  const [focusedBefore] = useState(document.activeElement);
  // The editor is visible again, and so can take the focus, only after this view has gone.
  useEffect(
    () => () => void (focusedBefore instanceof HTMLElement && setTimeout(() => focusedBefore.focus())),
    [focusedBefore],
  );
  const context = useDocument(({ pack }) => contextIn(pack, level));
  const next = useDocument(({ pack: { levels } }) =>
    levelsInOrder(levels)
      .slice(positionOf(levels, originalOf(levels, level) ?? level))
      .find((other) => !context.linked?.includes(other)),
  );
  const playNext = (id: string): void => {
    session.selectLevel(id);
    startPlaying(session);
  };
  return (
    <div className={styles.playing}>
      <TapGuard>
        <PlayHost
          level={level}
          context={context}
          game={game}
          notes={caption && translate(caption)}
          services={services}
          exitLabel={exitLabel ? translate(exitLabel) : t('Back to editing')}
          endsWithExit={exitLabel !== undefined}
          onExit={() => stopPlaying(session)}
          onNext={next && (() => playNext(next.id))}
          onTarget={setTarget}
        />
      </TapGuard>
    </div>
  );
}
