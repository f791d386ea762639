import { Pause, Play } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useMemo, useRef, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { t, translate } from '../../shared/messages.ts';
import type { Outcome } from '../../shared/puzzles/rules.ts';
import { actorOf, outcomeOf } from '../../shared/puzzles/session.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/layout.tsx';
import { AdviceLine } from './AdviceLine.tsx';
import { Confetti } from './Confetti.tsx';
import type { KindPlays, PlayServices, PlayTarget, PlayViewProps } from './contract.ts';
import styles from './PlayHost.module.css';
import { PlayToolbar } from './PlayToolbar.tsx';
import { ResultCard } from './ResultCard.tsx';
import { restartSeed } from './seeds.ts';
import { BoardControlsContext, type BoardControls } from './stage/context.ts';
import { useGame, type GameStart } from './use-game.ts';

export interface GameScreenProps extends GameStart {
  services: PlayServices;
  /** Shown beside the board while there is no hint. */
  notes?: string;
  /** Shown with a win. */
  winWarning?: string;
  /** The host's own buttons in the toolbar. */
  tools?: ReactNode;
  /** The player is not the designer, so the toolbar has fewer buttons, each with a caption. */
  isForTesters?: boolean;
  /** The host's own part of the result card. */
  underResult?: ReactNode;
  exitLabel: string;
  onExit: () => void;
  onNext?: () => void;
  /** Leaving is the result card's main action. */
  endsWithExit?: boolean;
  /** A game, not a replay, has come to its end. */
  onFinish?: (outcome: Outcome) => void;
  /** Gives the host what to run play's commands on, and null when the game has gone. The host listens to the keys. */
  onTarget: (target: PlayTarget | null) => void;
}

/** The clocks tick several times a second, and most ticks change nothing that a view shows. */
const KindView = memo(function KindView({ kinds, ...props }: PlayViewProps & { kinds: KindPlays }): ReactNode {
  const View = kinds[props.level.kind]?.View as ComponentType<PlayViewProps> | undefined;
  if (!View) throw new Error(`There is no play view for ${props.level.kind} levels.`);
  return <View {...props} />;
});

export function GameScreen(props: GameScreenProps): ReactNode {
  const { level, services, notes, winWarning, tools, underResult, exitLabel, onExit, onNext, onFinish, onTarget } =
    props;
  const { kinds, advisor, speed } = services;
  const { instant } = useStore(speed);
  const game = useGame(props, advisor, instant);
  const { controller, status } = game;

  const board = useRef<BoardControls>(null);
  const target = useMemo(() => ({ controller, speed, board }), [controller, speed]);
  const announce = useEffectEvent(onTarget);
  useEffect(() => {
    announce(target);
    return () => announce(null);
  }, [target]);

  const { session, hint, attempt } = status;
  const turn = instant ? null : status.turn;
  const [first, second] = session.elapsed.map((milliseconds) => Math.floor(milliseconds / 1000));
  const seconds = useMemo(() => [first, second], [first, second]);
  const outcome = outcomeOf(session);

  const finish = useEffectEvent(() => outcome && !session.recording && onFinish?.(outcome));
  useEffect(() => void finish(), [session.state]);
  const playAgain = (): void => controller.restart(restartSeed(status));
  const kind = kinds[level.kind];
  const isAtStart = session.history.length === 0 && !session.recording;
  const instructions = isAtStart ? kind?.instructions(level, props.context) : undefined;
  const exit = props.endsWithExit ? { label: exitLabel, run: onExit } : undefined;

  return (
    <div className={styles.screen}>
      <PlayToolbar {...{ target, status, kind, tools, exitLabel, onExit }} isForTesters={props.isForTesters} />
      <div className={styles.table} aria-busy={turn !== null}>
        <BoardControlsContext value={board}>
          <KindView
            key={attempt}
            {...{ kinds, level, turn, instant, hint, seconds }}
            state={session.state}
            replayed={session.recording ? session.history.at(-1)?.move : undefined}
            allowsHints={status.options.hints}
            settle={controller.settle}
            play={controller.play}
            interactive={actorOf(session) === 'player'}
          />
        </BoardControlsContext>
        {session.paused && !session.recording && <Curtain onContinue={() => controller.pause(false)} />}
        {outcome?.result === 'won' && !turn && !instant && <Confetti />}
      </div>
      {outcome && !turn ? (
        <ResultCard {...{ outcome, status, kind, winWarning, onNext, exit }} onAgain={playAgain}>
          {underResult}
        </ResultCard>
      ) : (
        <AdviceLine game={game} notes={notes} instructions={instructions?.map(translate).join('\n')} />
      )}
    </div>
  );
}

function Curtain({ onContinue }: { onContinue: () => void }): ReactNode {
  const action = (
    <Button variant="primary" icon={Play} onClick={onContinue}>
      {t('Continue')}
    </Button>
  );
  return (
    <div className={styles.curtain}>
      <Empty icon={Pause} title={t('Paused')} action={action} />
    </div>
  );
}
