import type { ReactNode } from 'react';
import { msg } from '../../../shared/messages.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import type { KindPlay } from '../../play/contract.ts';
import { PlayLayout } from '../../play/Hud.tsx';
import { AnimatedBoard, type Match3PlayProps } from './play/AnimatedBoard.tsx';
import { Scoreboard } from './play/Scoreboard.tsx';

export const match3Play: KindPlay = {
  View: PlayView,
  instructions: ({ settings }) => [
    (settings as Match3Settings).play === 'tap'
      ? msg('Tap a group of two or more of one colour. Meet the goals before your moves run out.')
      : msg('Swap two neighbours to line up three of one colour. Meet the goals before your moves run out.'),
  ],
  gestures: [[msg('Swap with a neighbour'), msg('Shift+Arrows')]],
};

function PlayView(props: Match3PlayProps): ReactNode {
  return (
    <AnimatedBoard {...props}>
      {(stage, standing) => (
        <PlayLayout hud={<Scoreboard board={props.state} standing={standing} />}>{stage}</PlayLayout>
      )}
    </AnimatedBoard>
  );
}
