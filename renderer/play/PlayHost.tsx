import { ArrowRight, CircleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { whyUnplayable } from '../../shared/puzzles/playable.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Row } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { GameScreen, type GameScreenProps } from './GameScreen.tsx';
import { LevelArt } from './LevelArt.tsx';
import styles from './PlayHost.module.css';

export type PlayHostProps = GameScreenProps;

/** Plays a level of any kind, in the editor and in the playable pack. It fills its parent. */
export function PlayHost(props: PlayHostProps): ReactNode {
  return (
    <section className={styles.host} aria-label={t('Play')}>
      <PanelBoundary name={t('The game')} resetKeys={[props.level, props.game]}>
        <PlayableLevel {...props} />
      </PanelBoundary>
    </section>
  );
}

function PlayableLevel(props: PlayHostProps): ReactNode {
  const { level, context, exitLabel, onExit, onNext } = props;
  const obstacle = useMemo(() => whyUnplayable(level, context), [level, context]);
  if (obstacle === null) {
    return <LevelArt level={level}>{(shown) => <GameScreen {...props} level={shown} />}</LevelArt>;
  }
  const actions = (
    <Row>
      <Button onClick={onExit}>{exitLabel}</Button>
      {onNext && (
        <Button icon={ArrowRight} variant="primary" onClick={onNext}>
          {t('Next level')}
        </Button>
      )}
    </Row>
  );
  return (
    <Empty icon={CircleAlert} title={t('This level cannot be played')} action={actions}>
      {translate(obstacle)}
    </Empty>
  );
}
