import { Dices, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import { contextOf, type PackContext } from '../../../../shared/pack/context.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { adviceFor } from '../../../../shared/puzzles/match3/advice.ts';
import { goalTile } from '../../../../shared/puzzles/match3/art.ts';
import type { Match3Move } from '../../../../shared/puzzles/match3/move.ts';
import { match3Rules } from '../../../../shared/puzzles/match3/rules.ts';
import type { Match3Level } from '../../../../shared/puzzles/match3/settings.ts';
import { nameOfGoal } from '../../../../shared/puzzles/match3/wording.ts';
import { useArt } from '../../../art/store.ts';
import { useStateFor } from '../../../play/use-state-for.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { SegmentedField } from '../../../ui/fields.tsx';
import { Note, Row } from '../../../ui/layout.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { AnimatedBoard, type Match3PlayProps } from '../play/AnimatedBoard.tsx';
import styles from './dialog.module.css';
import { isPiece } from './edits.ts';
import { trialLevel } from './trial-level.ts';

/** A small game with the definition on it. It starts again whenever the draft changes. */
export function Trial({ definition }: { definition: Definition }): ReactNode {
  const context = contextOf(useArt());
  const [seed, setSeed] = useState(1);
  const [play, setPlay] = useState<'swap' | 'tap'>('swap');
  const level = useMemo(() => trialLevel(definition, context, play), [definition, context, play]);
  const { undo, ...game } = useTrialGame(level, context, seed);
  const outcome = game.turn ? null : match3Rules.outcome(game.state);
  const advice = useMemo(() => (isPiece(definition) ? adviceFor(definition, context) : []), [definition, context]);
  return (
    <section className={styles.trial} aria-label={t('Try it')}>
      <header>
        <h2>{t('Try it')}</h2>
        <SegmentedField
          bare
          label={t('Played by')}
          options={[
            { value: 'swap', label: t('Swap') },
            { value: 'tap', label: t('Tap') },
          ]}
          value={play}
          onChange={setPlay}
        />
        <IconButton icon={Undo2} label={t('Take the move back')} disabled={!undo} onClick={undo} />
        <IconButton icon={Dices} label={t('Start again with new gems')} onClick={() => setSeed(seed + 1)} />
      </header>
      <AnimatedBoard level={level} {...game} hint={null} takesFocus={false}>
        {(stage, { score, remaining }) => (
          <>
            <div className={styles.board} aria-busy={game.turn !== null}>
              {stage}
            </div>
            <div className={styles.tally}>
              <Figure label={t('Moves // that are left')} value={game.state.movesLeft} />
              <Figure label={t('Score')} value={score} />
              {level.settings.goals.map(
                (goal, index) =>
                  goal.type !== 'score' && (
                    <div key={index} data-goal={index}>
                      <Row>
                        <TilePicture tile={goalTile(goal, context)} size={30} />
                        <Figure label={translate(nameOfGoal(goal, context))} value={remaining[index]} />
                      </Row>
                    </div>
                  ),
              )}
            </div>
          </>
        )}
      </AnimatedBoard>
      <div role="status">
        {outcome ? (
          <Note tone={outcome.result === 'won' ? 'good' : 'danger'}>
            {outcome.result === 'won' ? t('Won. Start again to try it with new gems.') : translate(outcome.reason)}
          </Note>
        ) : (
          <Note>{t('Play here to see what it does. Each change starts the board again.')}</Note>
        )}
      </div>
      {advice.map((line, index) => (
        <Note key={index} tone="warning">
          {translate(line)}
        </Note>
      ))}
    </section>
  );
}

function Figure({ label, value }: { label: string; value: number }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <small>{label}</small>
      <strong>{t('{value, number}', { value })}</strong>
    </div>
  );
}

type TrialGame = Pick<Match3PlayProps, 'state' | 'turn' | 'settle' | 'play' | 'interactive' | 'instant'> & {
  undo?: () => void;
};

function useTrialGame(level: Match3Level, context: PackContext, seed: number): TrialGame {
  const opening = useMemo(() => match3Rules.start(level, seed, context), [level, seed, context]);
  const [played, setPlayed] = useStateFor<{ boards: TrialGame['state'][]; turn: TrialGame['turn'] }>(opening);
  const { boards, turn } = played ?? { boards: [opening], turn: null };
  const state = boards[boards.length - 1];
  const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return {
    state,
    turn,
    instant,
    interactive: match3Rules.outcome(state) === null,
    settle: () => setPlayed({ boards, turn: null }),
    undo: boards.length > 1 ? () => setPlayed({ boards: boards.slice(0, -1), turn: null }) : undefined,
    play(move: Match3Move) {
      const result = match3Rules.play(state, move);
      if (!result) return false;
      setPlayed({
        boards: [...boards, result.state],
        turn: instant ? null : { before: state, move, events: result.events },
      });
      return true;
    },
  };
}
