import { useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import {
  MAX_RADIUS,
  radiusOf,
  type Condition,
  type Rule,
  type RuleValue,
} from '../../../../shared/autotile/rules/model.ts';
import { clamp } from '../../../../shared/clamp.ts';
import type { Point } from '../../../../shared/grid/grid.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { useSession } from '../../../session/context.ts';
import { arrowSteps } from '../../../ui/arrow-steps.ts';
import { SelectField } from '../../../ui/fields.tsx';
import { Note } from '../../../ui/layout.tsx';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { ruleViewOf, useRuleView, type RuleEditor } from './rule-editor.ts';
import styles from './rules.module.css';
import { conditionName, isSameSubject, subjectLook, subjectName, subjectsOf } from './subjects.ts';

const CHANGE = msg('Change pattern');

function cellsWithin(radius: number): Point[] {
  const side = 2 * radius + 1;
  return Array.from({ length: side * side }, (_, at) => ({
    x: (at % side) - radius,
    y: Math.floor(at / side) - radius,
  }));
}

function conditionAt({ pattern }: Rule, cell: Point): Condition | undefined {
  return pattern.find(({ x, y }) => x === cell.x && y === cell.y);
}

function lookOf(condition: Condition | undefined, values: readonly RuleValue[]): object {
  const style = condition && ({ '--look': subjectLook(condition, values) } as CSSProperties);
  return { style, 'data-asks': condition && (condition.not ? 'not' : 'is') };
}

function sides(radius: number): CSSProperties {
  return { '--side': 2 * radius + 1 } as CSSProperties;
}

/** Decoration for a row of the list. */
export function PatternPicture({ rule, values }: { rule: Rule; values: readonly RuleValue[] }): ReactNode {
  const radius = Math.max(1, radiusOf(rule));
  return (
    <span className={styles.smallPattern} style={sides(radius)} aria-hidden>
      {cellsWithin(radius).map((cell, index) => (
        <i key={index} {...lookOf(conditionAt(rule, cell), values)} />
      ))}
    </span>
  );
}

/** A click takes a cell from ignored to "is", to "is not", and back. A right click goes straight to "is not". */
export function PatternGrid({ editor, rule }: { editor: RuleEditor; rule: Rule }): ReactNode {
  const session = useSession();
  const { values } = editor;
  const subjects = subjectsOf(values);
  const held = useRuleView((view) => view.subject) ?? conditionAt(rule, { x: 0, y: 0 });
  const subject = subjects.find((each) => held && isSameSubject(each, held)) ?? subjects[0];
  const [wanted, setWanted] = useState(1);
  const [focused, setFocused] = useState<Point>({ x: 0, y: 0 });
  const radius = Math.max(wanted, radiusOf(rule));

  const ask = (cell: Point, way: 'is' | 'not' | undefined): void => {
    const others = rule.pattern.filter(({ x, y }) => x !== cell.x || y !== cell.y);
    const pattern = way ? [...others, { ...cell, ...subject, ...(way === 'not' && { not: true }) }] : others;
    ruleViewOf(session).set({ subject });
    setWanted(radius);
    editor.changeRule(CHANGE, rule, { pattern: pattern.sort((a, b) => a.y - b.y || a.x - b.x) });
  };
  const cycle = (cell: Point): void => {
    const old = conditionAt(rule, cell);
    ask(cell, !old || !isSameSubject(old, subject) ? 'is' : old.not ? undefined : 'not');
  };
  const resize = (next: number): void => {
    setWanted(next);
    setFocused({ x: 0, y: 0 });
    const pattern = rule.pattern.filter((condition) => radiusOf({ pattern: [condition] }) <= next);
    if (pattern.length < rule.pattern.length) editor.changeRule(CHANGE, rule, { pattern });
  };
  const move = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = [focused.x + step.x, focused.y + step.y].map((at) => clamp(at, -radius, radius) + radius);
    (event.currentTarget.children[y * (2 * radius + 1) + x] as HTMLElement).focus();
  };

  return (
    <div className={styles.patternPane}>
      <div className={styles.bar}>
        <h2>{t('Where // a rule applies')}</h2>
        <SelectField
          bare
          label={t('Size of the pattern')}
          value={radius}
          options={Array.from({ length: MAX_RADIUS }, (_, index) => ({
            value: index + 1,
            label: t('{side}×{side}', { side: 2 * index + 3 }),
          }))}
          onChange={resize}
        />
      </div>
      <div className={styles.subjects} role="group" aria-label={t('What a click asks for')}>
        {subjects.map((each, index) => (
          <Tooltip key={index} label={subjectName(each, values)} side="left">
            <button
              type="button"
              aria-label={t('Ask for {name}', { name: subjectName(each, values) })}
              aria-pressed={each === subject}
              style={{ background: subjectLook(each, values) }}
              onClick={() => ruleViewOf(session).set({ subject: each })}
            />
          </Tooltip>
        ))}
      </div>
      <div className={styles.pattern} style={sides(radius)} role="group" aria-label={t('Pattern')} onKeyDown={move}>
        {cellsWithin(radius).map((cell) => {
          const condition = conditionAt(rule, cell);
          const name = conditionName(condition, values);
          return (
            <button
              key={`${cell.x} ${cell.y}`}
              type="button"
              aria-label={t('Cell {x}, {y}: {name}', { ...cell, name })}
              title={t('{name}. Click for “is”, again for “is not”, and again to ignore the cell.', { name })}
              tabIndex={cell.x === focused.x && cell.y === focused.y ? 0 : -1}
              data-middle={cell.x === 0 && cell.y === 0}
              {...lookOf(condition, values)}
              onFocus={() => setFocused(cell)}
              onClick={() => cycle(cell)}
              onContextMenu={(event) => {
                event.preventDefault();
                ask(cell, condition ? undefined : 'not');
              }}
            />
          );
        })}
      </div>
      <Note>
        {t('The middle cell gets the tile. Click a cell to ask for “{name}” there, and again for “not”.', {
          name: subjectName(subject, values),
        })}
      </Note>
    </div>
  );
}
