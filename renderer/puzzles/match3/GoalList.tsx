import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { goalPicture } from '../../../shared/puzzles/match3/art.ts';
import {
  boardGoalTypes,
  colorNames,
  hasGoal,
  MAX_AMOUNT,
  MAX_GOALS,
  spawningColors,
  type Goal,
  type Match3Settings,
} from '../../../shared/puzzles/match3/settings.ts';
import { describeGoal, nameOfGoal } from '../../../shared/puzzles/match3/wording.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import styles from './match3.module.css';

const colorOptions = colorNames.map((color) => ({
  value: color,
  label: nameOfGoal({ type: 'collect', color, amount: 1 }),
}));

export function GoalList({ level: { settings }, change }: LevelProps<Match3Settings>): ReactNode {
  const { goals } = settings;

  function newGoals(): MenuItem[] {
    const isFree = (name: string): boolean => !goals.some((goal) => goal.type === 'collect' && goal.color === name);
    const color = [...spawningColors(settings), ...colorNames].find(isFree);
    const offer = (label: string, goal: Goal, disabled = hasGoal(settings, goal.type)): MenuItem => ({
      label,
      disabled,
      onSelect: () => change('Add goal', { goals: [...goals, goal] }),
    });
    return [
      offer('Reach a score', { type: 'score', amount: Math.max(1, settings.stars[0]) }),
      offer('Collect a colour', { type: 'collect', color: color ?? colorNames[0], amount: 30 }, !color),
      ...boardGoalTypes.map((type) => offer(describeGoal({ type }), { type })),
    ];
  }

  const add = (
    <Menu items={newGoals}>
      <IconButton icon={Plus} label="Add goal" disabled={goals.length >= MAX_GOALS} />
    </Menu>
  );
  return (
    <Section title="Goals" actions={add}>
      {goals.map((goal, index) => (
        <GoalRow
          key={index}
          goal={goal}
          onChange={(changed) => change('Change goal', { goals: goals.with(index, changed) })}
          onRemove={() => change('Remove goal', { goals: goals.toSpliced(index, 1) })}
        />
      ))}
      {goals.length === 0 && <Note>Add a goal, so that the level can be won.</Note>}
    </Section>
  );
}

function GoalRow({
  goal,
  onChange,
  onRemove,
}: {
  goal: Goal;
  onChange: (goal: Goal) => void;
  onRemove: () => void;
}): ReactNode {
  const name = nameOfGoal(goal);
  return (
    <div className={styles.goal}>
      <TilePicture tile={spriteTile(goalPicture(goal))} size={22} />
      {goal.type === 'collect' ? (
        <SelectField
          bare
          label="Colour to collect"
          options={colorOptions}
          value={goal.color}
          onChange={(color) => onChange({ ...goal, color })}
        />
      ) : (
        <span>{goal.type === 'score' ? name : describeGoal(goal)}</span>
      )}
      {'amount' in goal && (
        <NumberField
          bare
          label={`${name} needed`}
          min={1}
          max={MAX_AMOUNT}
          value={goal.amount}
          onChange={(amount) => onChange({ ...goal, amount })}
        />
      )}
      <IconButton icon={X} label={`Remove the ${name.toLowerCase()} goal`} onClick={onRemove} />
    </div>
  );
}
