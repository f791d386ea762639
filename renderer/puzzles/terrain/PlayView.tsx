import { Footprints, Route as RouteIcon } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf } from '../../../shared/grid/rect.ts';
import { markerImage, markersOf } from '../../../shared/map/markers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { cheapestRoute, roundCost } from '../../../shared/puzzles/terrain/play/paths.ts';
import type { TerrainEvent, TerrainMove, TerrainState } from '../../../shared/puzzles/terrain/play/rules.ts';
import { useTimeline } from '../../play/animation.ts';
import type { PlayViewProps } from '../../play/contract.ts';
import { Counter, Goal, PlayLayout } from '../../play/Hud.tsx';
import { HINT_COLOR } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import { Blocked, Markers, Trail, Unit } from './pieces.tsx';
import styles from './PlayView.module.css';
import { momentOf, walkDuration } from './walk.ts';

/** The path under the pointer is shown up to this many cells away, so that hovering never starts a long search. */
const PREVIEW_REACH = 64;
const SMALLEST_CELL = 30;

/** As they lie on a numeric keypad. */
const diagonalSteps: Partial<Record<string, Point>> = {
  Home: { x: -1, y: -1 },
  PageUp: { x: 1, y: -1 },
  End: { x: -1, y: 1 },
  PageDown: { x: 1, y: 1 },
};

export function PlayView(props: PlayViewProps<MapSettings, TerrainState, TerrainMove, TerrainEvent>): ReactNode {
  const { level, state, turn, settle, play, interactive, hint } = props;
  const time = useTimeline(turn, turn ? walkDuration(turn.events) : 0, settle);
  const now = momentOf(state, turn, time);
  const [pointer, setPointer] = useState<Point | null>(null);
  const [facesLeft, setFacesLeft] = useState(false);
  if (now.heading !== 0 && now.heading < 0 !== facesLeft) setFacesLeft(now.heading < 0);

  const hovered = useDeferredValue(interactive && !turn ? pointer : null);
  const preview = useMemo(() => {
    const { map, unit } = state;
    if (!hovered || Math.hypot(hovered.x - unit.x, hovered.y - unit.y) > PREVIEW_REACH) return undefined;
    return cheapestRoute(map, unit, [hovered])?.cells() ?? null;
  }, [state, hovered]);

  const held = useRef(new Set<string>());
  const onKey = ({ key, repeat }: KeyboardEvent): boolean => {
    if (key === 'Enter' && hint?.move) return play(hint.move);
    const step = arrowSteps[key] ?? diagonalSteps[key];
    if (!step) return false;
    held.current.add(key);
    // A held key walks at the pace of the animation, not of the keyboard.
    if (!interactive || (repeat && turn)) return true;
    setPointer(null);
    const together = [...held.current].flatMap((other) => arrowSteps[other] ?? []);
    const x = step.x || Math.sign(together.reduce((sum, other) => sum + other.x, 0));
    const y = step.y || Math.sign(together.reduce((sum, other) => sum + other.y, 0));
    if (!play({ type: 'step', x, y })) play({ type: 'step', ...step });
    return true;
  };

  const tally = (type: 'goal' | 'resource', label: string): ReactNode => {
    const total = markersOf(level.markers, type).length;
    const left = markersOf(now.waiting, type).length;
    return total > 0 && <Goal label={label} art={markerImage(type)} done={total - left} total={total} />;
  };
  const hud = (
    <>
      {tally('goal', 'Goals')}
      {tally('resource', 'Resources')}
      <Counter label="Steps" icon={Footprints} value={now.steps} />
      <Counter label="Cost" icon={RouteIcon} value={roundCost(now.cost)} />
    </>
  );
  return (
    <div className={styles.keys} onKeyUp={({ key }) => held.current.delete(key)} onBlur={() => held.current.clear()}>
      <PlayLayout hud={hud}>
        <PlayStage
          level={level}
          bounds={boundsOf(level)}
          smallestFit={SMALLEST_CELL}
          follow={now.unit}
          onTap={(cell) => interactive && play({ type: 'walk', ...cell })}
          onHover={setPointer}
          onKey={onKey}
        >
          {hint && !turn && (
            <Trail
              from={state.unit}
              cells={hint.move ? hint.cells.map(([x, y]) => ({ x, y })) : []}
              color={HINT_COLOR}
            />
          )}
          {turn ? <Trail from={now.unit} cells={now.ahead} /> : preview && <Trail from={state.unit} cells={preview} />}
          {preview === null && hovered && <Blocked cell={hovered} />}
          <Markers all={level.markers} waiting={now.waiting} taken={now.taken} />
          <Unit at={now.unit} hop={now.hop} facesLeft={facesLeft} />
        </PlayStage>
      </PlayLayout>
    </div>
  );
}
