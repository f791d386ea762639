import { Footprints, MapPin, Route as RouteIcon } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { markerImage, markersOf, nameOf } from '../../../shared/map/markers.ts';
import { worldTypeImage } from '../../../shared/map/object-types.ts';
import { geometryOf, type MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, translate, type Localizable } from '../../../shared/messages.ts';
import { markersInPlay } from '../../../shared/puzzles/terrain/play/markers.ts';
import { roundCost } from '../../../shared/puzzles/terrain/play/paths.ts';
import {
  pathOf,
  type TerrainEvent,
  type TerrainMove,
  type TerrainState,
} from '../../../shared/puzzles/terrain/play/rules.ts';
import { isSameCell } from '../../../shared/puzzles/terrain/play/world-paths.ts';
import { mapAt, type WorldMarker } from '../../../shared/puzzles/terrain/play/world.ts';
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
import { boundsWithRim, DoorsInPlay, lockNotice, NeighboursInPlay, useLevelWithout } from './worlds/in-play.tsx';

/** The path under the pointer is shown up to this many cells away, so that hovering never starts a long search. */
const PREVIEW_REACH = 64;
const SMALLEST_CELL = 30;

export const terrainPlay: KindPlay = {
  View: PlayView,
  instructions: () => [msg('Tap or click a cell to walk there, or use the arrow keys.')],
  // One move is a walk of any number of steps.
  replayPosition: (walk, walks) => msg('Replay, walk {walk} of {walks}', { walk, walks }),
  replayReasons: {
    won: ({ steps, cost }: TerrainState) =>
      msg('The walk took {steps, plural, one {# step} other {# steps}}, at a cost of {cost}.', {
        steps,
        cost: roundCost(cost),
      }),
  },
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
  const { state, turn, settle, play, interactive, hint } = props;
  const time = useTimeline(turn, turn ? walkDuration(turn.events) : 0, settle);
  const art = useArt();
  const { world } = state;
  const now = momentOf(state, turn, time);
  const { level: mapHere, neighbours } = mapAt(world, now);
  // A game that another thread started has a copy of the level, for which nothing is cached yet.
  const wholeLevel = useMemo(
    () => (mapHere.uid === props.level.uid ? { ...mapHere, settings: props.level.settings } : mapHere),
    [mapHere, props.level],
  );
  const keys = now.waiting.filter(({ type }) => type === 'key');
  const level = useLevelWithout(
    wholeLevel,
    world.keys.filter((key) => !keys.includes(key)),
  );
  const markers = useMemo(() => markersInPlay(level, art), [level, art]);
  const isHere = (marker: WorldMarker): boolean => marker.level === now.level;
  const [refusal, setRefusal] = useState<{ state: TerrainState; notice: Localizable }>();
  const refuse = (cell: Point): void => {
    const notice = lockNotice(state, cell);
    if (notice) setRefusal({ state, notice });
  };
  const [pointer, setPointer] = useState<Point | null>(null);
  const [facesLeft, setFacesLeft] = useState(false);
  if (now.heading !== 0 && now.heading < 0 !== facesLeft) setFacesLeft(now.heading < 0);

  const hovered = useDeferredValue(interactive && !turn ? pointer : null);
  const preview = useMemo(() => {
    const { unit } = state;
    if (!hovered || Math.hypot(hovered.x - unit.x, hovered.y - unit.y) > PREVIEW_REACH) return undefined;
    if (isSameCell(hovered, unit)) return [];
    const path = pathOf(state, { type: 'walk', ...hovered });
    const leaves = path.findIndex(({ arrival }) => arrival);
    return path.length === 0 ? null : path.slice(0, leaves < 0 ? undefined : leaves + 1);
  }, [state, hovered]);

  const step: StepHandler = (choices, repeat) => {
    // A held key walks at the pace of the animation, not of the keyboard.
    if (!interactive || (repeat && turn)) return;
    setPointer(null);
    const { settings } = mapAt(world, state).level;
    const steps = settings.grid
      ? choices.flatMap((choice) => stepsToward(state, geometryOf(settings), choice))
      : choices;
    if (steps.some((choice) => play({ type: 'step', ...choice }))) return;
    for (const { x, y } of steps) refuse({ x: state.unit.x + x, y: state.unit.y + y });
  };
  const walkTo = (cell: Point): void => {
    // While the unit is still on its way out of this map, a cell here means nothing to the next move.
    if (!interactive || now.level !== state.level) return;
    if (!play({ type: 'walk', ...cell })) refuse(cell);
    else setPointer(null);
  };
  const beacons = markersOf(now.waiting.filter(isHere), 'goal').map((goal) => ({
    x: goal.x,
    y: goal.y,
    name: translate(nameOf(goal)),
    art: markerImage('goal'),
  }));

  const tally = (all: readonly WorldMarker[], label: string, picture: string): ReactNode => {
    const left = now.waiting.filter(({ type }) => type === all.at(0)?.type).length;
    return all.length > 0 && <Goal label={label} art={picture} done={all.length - left} total={all.length} />;
  };
  const hud = (
    <>
      {world.maps.size > 1 && <Counter label={t('Map')} icon={MapPin} value={level.name || level.id} />}
      {tally(world.goals, t('Goals // the markers'), markerImage('goal'))}
      {tally(world.resources, t('Resources'), markerImage('resource'))}
      {tally(world.keys, t('Keys'), worldTypeImage('key'))}
      <Counter label={t('Steps')} icon={Footprints} value={now.steps} />
      <Counter label={t('Cost')} icon={RouteIcon} value={roundCost(now.cost)} />
    </>
  );
  return (
    <PlayLayout hud={hud} banner={refusal?.state === state && translate(refusal.notice)}>
      <PlayStage
        level={level}
        bounds={boundsWithRim(world, level)}
        reachesOutside={neighbours.length > 0}
        smallestFit={SMALLEST_CELL}
        follow={now.unit}
        onTap={walkTo}
        onHover={setPointer}
        onStep={step}
        beacons={beacons}
      >
        <NeighboursInPlay world={world} level={level} />
        <ObjectsInPlay level={level} />
        <DoorsInPlay world={world} level={level} keys={keys} />
        {hint && !turn && (
          <Trail from={state.unit} cells={hint.move ? hint.cells.map(([x, y]) => ({ x, y })) : []} color={HINT_COLOR} />
        )}
        {turn ? <Trail from={now.unit} cells={now.ahead} /> : preview && <Trail from={state.unit} cells={preview} />}
        {preview === null && hovered && <Blocked cell={hovered} />}
        <Markers
          all={markers}
          waiting={now.waiting.filter((marker) => isHere(marker) && marker.type !== 'key')}
          taken={now.taken.filter(({ marker }) => isHere(marker))}
        />
        <Unit at={now.unit} hop={now.hop} facesLeft={facesLeft} />
        <CoverOfUnit level={level} unit={now.unit} />
      </PlayStage>
    </PlayLayout>
  );
}
