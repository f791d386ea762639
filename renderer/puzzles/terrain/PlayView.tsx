import { Footprints, Route as RouteIcon } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf } from '../../../shared/grid/rect.ts';
import { markerImage, markersOf, nameOf } from '../../../shared/map/markers.ts';
import { geometryOf, type MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import { markersInPlay } from '../../../shared/puzzles/terrain/play/markers.ts';
import { cheapestRoute, roundCost } from '../../../shared/puzzles/terrain/play/paths.ts';
import type { TerrainEvent, TerrainMove, TerrainState } from '../../../shared/puzzles/terrain/play/rules.ts';
import { useArt } from '../../art/store.ts';
import { useTimeline } from '../../play/animation.ts';
import { moveCommand } from '../../play/commands.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { Counter, Goal, PlayLayout } from '../../play/Hud.tsx';
import { HINT_COLOR } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import type { StepHandler } from '../../play/stage/step-keys.ts';
import { Blocked, Markers, Trail, Unit } from './pieces.tsx';
import { CoverOfUnit, ObjectsInPlay } from './Scenery.tsx';
import { momentOf, stepsToward, walkDuration } from './walk.ts';

/** The path under the pointer is shown up to this many cells away, so that hovering never starts a long search. */
const PREVIEW_REACH = 64;
const SMALLEST_CELL = 30;

export const terrainPlay: KindPlay = {
  View: PlayView,
  commands: [
    moveCommand<TerrainState, TerrainMove>(
      { id: 'play.terrain.followHint', label: msg('Walk the Hinted Path'), icon: Footprints, shortcuts: ['Enter'] },
      ({ hinted }) => hinted,
    ),
  ],
  gestures: [
    [msg('Walk on a map'), msg('Arrows')],
    [msg('Walk diagonally'), msg('Two arrows')],
  ],
};

function PlayView(props: PlayViewProps<MapSettings, TerrainState, TerrainMove, TerrainEvent>): ReactNode {
  const { level, state, turn, settle, play, interactive, hint } = props;
  const time = useTimeline(turn, turn ? walkDuration(turn.events) : 0, settle);
  const art = useArt();
  const markers = useMemo(() => markersInPlay(level, art), [level, art]);
  const geometry = geometryOf(level.settings);
  const now = momentOf(state, turn, time, geometry);
  const [pointer, setPointer] = useState<Point | null>(null);
  const [facesLeft, setFacesLeft] = useState(false);
  if (now.heading !== 0 && now.heading < 0 !== facesLeft) setFacesLeft(now.heading < 0);

  const hovered = useDeferredValue(interactive && !turn ? pointer : null);
  const preview = useMemo(() => {
    const { map, unit } = state;
    if (!hovered || Math.hypot(hovered.x - unit.x, hovered.y - unit.y) > PREVIEW_REACH) return undefined;
    return cheapestRoute(map, unit, [hovered])?.cells() ?? null;
  }, [state, hovered]);

  const step: StepHandler = (choices, repeat) => {
    // A held key walks at the pace of the animation, not of the keyboard.
    if (!interactive || (repeat && turn)) return;
    setPointer(null);
    const steps = level.settings.grid ? choices.flatMap((choice) => stepsToward(state, geometry, choice)) : choices;
    steps.some((choice) => play({ type: 'step', ...choice }));
  };
  const beacons = markersOf(now.waiting, 'goal').map((goal) => ({
    x: goal.x,
    y: goal.y,
    name: translate(nameOf(goal)),
    art: markerImage('goal'),
  }));

  const tally = (type: 'goal' | 'resource', label: string): ReactNode => {
    const total = markersOf(markers, type).length;
    const left = markersOf(now.waiting, type).length;
    return total > 0 && <Goal label={label} art={markerImage(type)} done={total - left} total={total} />;
  };
  const hud = (
    <>
      {tally('goal', t('Goals'))}
      {tally('resource', t('Resources'))}
      <Counter label={t('Steps')} icon={Footprints} value={now.steps} />
      <Counter label={t('Cost')} icon={RouteIcon} value={roundCost(now.cost)} />
    </>
  );
  return (
    <PlayLayout hud={hud}>
      <PlayStage
        level={level}
        bounds={boundsOf(level)}
        smallestFit={SMALLEST_CELL}
        follow={now.unit}
        onTap={(cell) => interactive && play({ type: 'walk', ...cell })}
        onHover={setPointer}
        onStep={step}
        beacons={beacons}
      >
        <ObjectsInPlay level={level} />
        {hint && !turn && (
          <Trail from={state.unit} cells={hint.move ? hint.cells.map(([x, y]) => ({ x, y })) : []} color={HINT_COLOR} />
        )}
        {turn ? <Trail from={now.unit} cells={now.ahead} /> : preview && <Trail from={state.unit} cells={preview} />}
        {preview === null && hovered && <Blocked cell={hovered} />}
        <Markers all={markers} waiting={now.waiting} taken={now.taken} />
        <Unit at={now.unit} hop={now.hop} facesLeft={facesLeft} />
        <CoverOfUnit level={level} unit={now.unit} />
      </PlayStage>
    </PlayLayout>
  );
}
