import { CircleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import { useArt } from '../art/store.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import type { PlayHostProps } from './contract.ts';
import { GameScreen } from './GameScreen.tsx';
import styles from './PlayHost.module.css';

/** Plays a level of any kind, in the editor and in the playable pack. It fills its parent. */
export function PlayHost(props: PlayHostProps): ReactNode {
  return (
    <section className={styles.host} aria-label="Play">
      <PanelBoundary name="The game" resetKeys={[props.level, props.game]}>
        <PlayableLevel {...props} />
      </PanelBoundary>
    </section>
  );
}

function PlayableLevel(props: PlayHostProps): ReactNode {
  const { level, onExit, exitLabel = 'Back to editing' } = props;
  const art = useArt();
  const error = useMemo(() => checkLevel(level, art).find(({ severity }) => severity === 'error'), [level, art]);
  if (!error) return <GameScreen {...props} exitLabel={exitLabel} />;
  return (
    <Empty
      icon={CircleAlert}
      title="This level cannot be played yet"
      action={onExit && <Button onClick={onExit}>{exitLabel}</Button>}
    >
      {translate(error.message)}
    </Empty>
  );
}
