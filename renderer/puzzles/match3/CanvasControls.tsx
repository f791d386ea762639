import { Target, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { forEachCell } from '../../../shared/grid/rect.ts';
import { regionOf, spansOf, type Region } from '../../../shared/grid/region.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import type { PackContext } from '../../../shared/pack/context.ts';
import { goalTile } from '../../../shared/puzzles/match3/art.ts';
import { isBuiltIn } from '../../../shared/puzzles/match3/definitions/ids.ts';
import { nameOf } from '../../../shared/puzzles/match3/definitions/lookup.ts';
import { offeredGoals, withGoal } from '../../../shared/puzzles/match3/goals.ts';
import { placedAt, type Placement } from '../../../shared/puzzles/match3/placed.ts';
import { setValues } from '../../../shared/puzzles/match3/placing.ts';
import type { Match3Level, Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { describeGoal } from '../../../shared/puzzles/match3/wording.ts';
import { useArt } from '../../art/store.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { useTools } from '../../tools/store.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Note } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { DefinitionPicture } from './DefinitionPicture.tsx';
import { subjectOf } from './goal-edits.ts';
import styles from './CanvasControls.module.css';
import { PlacedFields, settableValues } from './PlacedFields.tsx';

type Props = LevelProps<Match3Settings>;

/** Bars in the margins of the canvas: the values of placed pieces above the board, and a goal on offer below it. */
export function CanvasControls(props: Props): ReactNode {
  return (
    <>
      <div className={styles.above}>
        <PlacedPieces {...props} />
      </div>
      <div className={styles.below}>
        <GoalOffer key={props.level.uid} {...props} />
      </div>
    </>
  );
}

/**
 * Offers a goal only for pieces that were painted since the level was shown. For older pieces, the designer has already
 * chosen not to add one.
 */
function GoalOffer({ level, edit }: Props): ReactNode {
  const context = useArt();
  const offers = useMemo(() => offeredGoals(level, context), [level, context]);
  const subjects = offers.map(subjectOf);
  const [declined, setDeclined] = useState(subjects);
  // In the order that they came, so that the offer is about what was painted last.
  const [met, setMet] = useState(subjects);
  if (subjects.some((subject) => !met.includes(subject))) setMet([...new Set([...met, ...subjects])]);
  const subject = met.findLast((each) => subjects.includes(each) && !declined.includes(each));
  if (!subject) return null;

  const goal = offers[subjects.indexOf(subject)];
  const accept = (): void =>
    edit(msg('Add goal'), (own) => own.update({ settings: withGoal(own.level.settings, goal) }));
  return (
    <div className={styles.bar} role="group" aria-label={t('Offered goal')}>
      <TilePicture tile={goalTile(goal, context)} size={22} />
      <strong>{translate(describeGoal(goal, context))}</strong>
      <Button variant="primary" icon={Target} onClick={accept}>
        {t('Make it a goal')}
      </Button>
      <IconButton icon={X} label={t('Not a goal')} side="top" onClick={() => setDeclined([...declined, subject])} />
    </div>
  );
}

/** The values of the selected pieces, or else of the piece that was painted last. */
function PlacedPieces({ level, edit }: Props): ReactNode {
  const context = useArt();
  const selection = useTools((tools) => tools.selection);
  const lastPoint = useTools((tools) => tools.lastPoint);
  const groups = useMemo(() => {
    const region = selection ?? (lastPoint && regionOf([{ ...lastPoint, width: 1, height: 1 }]));
    // The built-in pieces have a brush for each of their values.
    const isShown = ({ placed, definition }: Placement): boolean =>
      settableValues(definition).length > 0 &&
      (!isBuiltIn(placed.piece) || (selection !== null && placed.piece !== 'gem'));
    const placements = region ? placementsIn(level, context, region).filter(isShown) : [];
    return [...new Set(placements.map(({ definition }) => definition))].map((definition) =>
      placements.filter((placement) => placement.definition === definition),
    );
  }, [level, context, selection, lastPoint]);

  return groups.map((placements) => {
    const [{ definition, area, placed }] = placements;
    const name = translate(nameOf(definition));
    return (
      <div key={definition.uid} className={styles.bar} role="group" aria-label={t('Placed: {name}', { name })}>
        <header title={t('To change other pieces, or many at once, select their cells.')}>
          <DefinitionPicture definition={definition} placed={placed} size={22} />
          <strong>{name}</strong>
          <Note>
            {placements.length > 1
              ? t('{n, number} selected', { n: placements.length })
              : t('at {x}, {y}', { x: area.x, y: area.y })}
          </Note>
        </header>
        <PlacedFields
          definition={definition}
          placed={placements.map((placement) => placement.placed)}
          onChange={(values) =>
            edit(msg('Change {label}', { label: name }), (own) => {
              for (const placement of placements) setValues(own, context, placement, values);
            })
          }
        />
      </div>
    );
  });
}

/** Each piece once, however many of its cells are in the region. */
function placementsIn(level: Match3Level, context: PackContext, region: Region): Placement[] {
  const found = new Map<string, Placement>();
  for (const span of spansOf(region)) {
    forEachCell(span, (x, y) => {
      for (const placement of placedAt(level, context, x, y))
        found.set([placement.layer, placement.area.x, placement.area.y].join(), placement);
    });
  }
  return [...found.values()];
}
