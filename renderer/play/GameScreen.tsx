import { Pause, Play } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useMemo, type ComponentType, type ReactNode } from 'react';
import { actorOf, outcomeOf } from '../../shared/puzzles/session.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/layout.tsx';
import { playActions, useActionKeys } from './actions.ts';
import { AdviceLine } from './AdviceLine.tsx';
import type { PlayHostProps, PlayViewProps } from './contract.ts';
import styles from './PlayHost.module.css';
import { PlayToolbar } from './PlayToolbar.tsx';
import { ResultCard } from './ResultCard.tsx';
import { useInstant } from './speed.ts';
import { useGame } from './use-game.ts';

const views = import.meta.glob<ComponentType<PlayViewProps>>('../puzzles/*/PlayView.tsx', {
  eager: true,
  import: 'PlayView',
});

/** The clocks tick several times a second, and most ticks change nothing that a view shows. */
const KindView = memo(function KindView(props: PlayViewProps): ReactNode {
  const View = views[`../puzzles/${props.level.kind}/PlayView.tsx`];
  if (!View) throw new Error(`There is no play view for ${props.level.kind} levels.`);
  return <View {...props} />;
});

export function GameScreen({
  level,
  game: recorded,
  onNext,
  onExit,
  onFinish,
  exitLabel,
}: PlayHostProps & { exitLabel: string }): ReactNode {
  const instant = useInstant();
  const game = useGame(level, recorded, instant);
  const actions = playActions(game, instant);
  useActionKeys(actions);

  const { controller, status } = game;
  const { session, hint, attempt } = status;
  const turn = instant ? null : status.turn;
  const [first, second] = session.elapsed.map((milliseconds) => Math.floor(milliseconds / 1000));
  const seconds = useMemo(() => [first, second], [first, second]);
  const outcome = outcomeOf(session);

  const finish = useEffectEvent(() => outcome && !session.recording && onFinish?.(outcome));
  useEffect(() => void finish(), [session.state]);

  return (
    <>
      <PlayToolbar {...{ game, actions, exitLabel, onExit }} />
      <div className={styles.table} aria-busy={turn !== null}>
        <KindView
          key={attempt}
          {...{ level, turn, instant, hint, seconds }}
          state={session.state}
          replayed={session.recording ? session.history.at(-1)?.move : undefined}
          settle={controller.settle}
          play={controller.play}
          interactive={actorOf(session) === 'player'}
        />
        {session.paused && !session.recording && (
          <div className={styles.curtain}>
            <Empty
              icon={Pause}
              title="Paused"
              action={
                <Button variant="primary" icon={Play} onClick={() => controller.pause(false)}>
                  Continue
                </Button>
              }
            />
          </div>
        )}
        {outcome && !turn && (
          <ResultCard {...{ outcome, session, instant, onNext }} onRestart={() => controller.restart()} />
        )}
      </div>
      <AdviceLine game={game} />
    </>
  );
}
