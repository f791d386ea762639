import { ArrowRight, CircleAlert, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Row } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { GameScreen, type GameScreenProps } from './GameScreen.tsx';
import { LevelArt } from './LevelArt.tsx';
import styles from './PlayHost.module.css';
import { useRules } from './use-rules.ts';

export type PlayHostProps = Omit<GameScreenProps, 'rules'>;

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
  const { level, context, game, seed = level.seed, services, exitLabel, onExit, onNext } = props;
  const { rules, obstacle } = useRules(level, context, game?.seed ?? seed, services.advisor);
  if (obstacle === undefined) {
    if (!rules)
      return <Empty icon={Hourglass} title={t('Starting…')} action={<Button onClick={onExit}>{exitLabel}</Button>} />;
    return <LevelArt level={level}>{(shown) => <GameScreen {...props} level={shown} rules={rules} />}</LevelArt>;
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
