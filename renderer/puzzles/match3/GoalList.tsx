import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { clamp } from '../../../shared/clamp.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import { goalTile } from '../../../shared/puzzles/match3/art.ts';
import { colorNames } from '../../../shared/puzzles/match3/colors.ts';
import { findPiece } from '../../../shared/puzzles/match3/definitions/lookup.ts';
import { possibleGoals } from '../../../shared/puzzles/match3/goals.ts';
import { colorLabels } from '../../../shared/puzzles/match3/pictures.ts';
import {
  asPieceGoal,
  MAX_AMOUNT,
  MAX_GOALS,
  spawningColors,
  type Goal,
  type Match3Settings,
} from '../../../shared/puzzles/match3/settings.ts';
import { describeGoal, nameOfGoal } from '../../../shared/puzzles/match3/wording.ts';
import { useArt } from '../../art/store.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import {
  amountOf,
  goalRows,
  subjectOf,
  withAddedGoal,
  withAmount,
  withRowChanged,
  type GoalRow,
} from './goal-edits.ts';
import styles from './match3.module.css';
import { updateSettings } from './update-settings.ts';

type Props = LevelProps<Match3Settings>;

const USUAL_GEMS = 30;

/** The goals of all the selected levels. An edit changes one goal, in the levels that have it. `children` come first. */
export function GoalList({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const { level, levels } = props;
  const context = useArt();
  const rows = goalRows([level, ...levels.filter(({ uid }) => uid !== level.uid)].map(({ settings }) => settings));
  const isUsed = (goal: Goal): boolean => rows.some(({ goals }) => subjectOf(goals[0]) === subjectOf(goal));
  const addGoal = (goal: Goal): void =>
    updateSettings(props, msg('Add goal'), (own) => withAddedGoal(own, goal, levels.length > 1));

  function newGoals(): (MenuItem | 'separator')[] {
    const offer = (label: string, goal: Goal): MenuItem => ({
      label,
      disabled: isUsed(goal),
      onSelect: () => addGoal(goal),
    });
    const colors = [...spawningColors(level.settings), ...colorNames].map((color): Goal => ({
      type: 'collect',
      color,
      amount: USUAL_GEMS,
    }));
    return [
      offer(t('Reach a score'), { type: 'score', amount: Math.max(1, level.settings.stars[0]) }),
      offer(t('Collect a colour'), colors.find((goal) => !isUsed(goal)) ?? colors[0]),
      'separator',
      ...possibleGoals(level, context).map((goal) => offer(translate(describeGoal(goal, context)), goal)),
    ];
  }

  const add = (
    <Menu items={newGoals}>
      <IconButton icon={Plus} label={t('Add goal')} disabled={level.settings.goals.length >= MAX_GOALS} />
    </Menu>
  );
  return (
    <Section title={t('Goals')} actions={add}>
      {children}
      {rows.map((row, index) => (
        <div key={index}>
          <GoalFields row={row} isUsed={isUsed} {...props} />
          {row.goals.length < levels.length && (
            <p className={styles.reach}>
              {t('In {some, number} of {all, number} levels.', { some: row.goals.length, all: levels.length })}
              <button type="button" onClick={() => addGoal(row.goals[0])}>
                {t('Add to all')}
              </button>
            </p>
          )}
        </div>
      ))}
      {rows.length === 0 && <Note>{t('Add a goal, so that the level can be won.')}</Note>}
    </Section>
  );
}

function GoalFields({ row, isUsed, ...props }: Props & { row: GoalRow; isUsed: (goal: Goal) => boolean }): ReactNode {
  const context = useArt();
  const [goal] = row.goals;
  const name = translate(nameOfGoal(goal, context));
  const change = (update: (own: Goal) => Goal): void =>
    updateSettings(props, msg('Change goal'), (own) => withRowChanged(own, row.key, update));
  const setAmount = (amount: number | 'all'): void => change((own) => withAmount(own, amount));
  const amount = amountOf(goal);
  const field = { bare: true, label: t('{name} needed', { name }), mixed: new Set(row.goals.map(amountOf)).size > 1 };
  const place = findPiece(asPieceGoal(goal)?.piece ?? '', context)?.data.place;

  function onTyped(text: string): void {
    const typed = Math.round(Number(text));
    if (!text.trim()) setAmount('all');
    else if (Number.isFinite(typed)) setAmount(clamp(typed, 1, MAX_AMOUNT));
  }

  return (
    <div className={styles.goal}>
      <TilePicture tile={goalTile(goal, context)} size={22} />
      {goal.type === 'collect' ? (
        <SelectField
          bare
          label={t('Colour to collect')}
          options={colorNames
            .filter((color) => color === goal.color || !isUsed({ ...goal, color }))
            .map((color) => ({ value: color, label: translate(colorLabels[color]) }))}
          value={goal.color}
          onChange={(color) => change((own) => ({ ...own, color }) as Goal)}
        />
      ) : (
        <span title={translate(describeGoal(goal, context))}>{name}</span>
      )}
      {amount !== 'all' && (!place || place === 'collectable') ? (
        <NumberField {...field} min={1} max={MAX_AMOUNT} value={amount} onChange={setAmount} />
      ) : (
        <TextField
          {...field}
          hint={t('Type how many are needed, or leave it empty for all.')}
          placeholder={t('All')}
          value={amount === 'all' ? '' : String(amount)}
          onChange={onTyped}
        />
      )}
      <IconButton
        icon={X}
        label={t('Remove the goal: {name}', { name })}
        onClick={() => updateSettings(props, msg('Remove goal'), (own) => withRowChanged(own, row.key, () => null))}
      />
    </div>
  );
}
