import type { Condition, RuleValue } from '../../../../shared/autotile/rules/model.ts';
import { t } from '../../../../shared/messages.ts';
import type { Subject } from './rule-editor.ts';

const ANY_VALUE = 'repeating-linear-gradient(135deg, #c9cdd8 0 3px, #8a90a0 3px 6px)';
const LOST_VALUE = '#e935c1';

/** Each value, each tag, and then any value. */
export function subjectsOf(values: readonly RuleValue[]): Subject[] {
  const tags = new Set(values.flatMap(({ tag }) => tag ?? []));
  return [...values.map(({ value }) => ({ value })), ...Array.from(tags, (tag) => ({ tag })), {}];
}

export function isSameSubject(a: Subject, b: Subject): boolean {
  return a.value === b.value && a.tag === b.tag;
}

export function subjectName({ value, tag }: Subject, values: readonly RuleValue[]): string {
  if (value !== undefined) return values.find((each) => each.value === value)?.name ?? t('Value {value}', { value });
  return tag === undefined ? t('Any value') : t('Tagged “{tag}”', { tag });
}

/** A CSS background. */
export function subjectLook({ value, tag }: Subject, values: readonly RuleValue[]): string {
  if (value === undefined && tag === undefined) return ANY_VALUE;
  const meant = values.filter((each) => (value === undefined ? (each.tag ?? '') === tag : each.value === value));
  if (meant.length <= 1) return meant.at(0)?.color ?? LOST_VALUE;
  const stripes = meant.map(({ color }, index) => `${color} ${index * 4}px ${index * 4 + 4}px`);
  return `repeating-linear-gradient(135deg, ${stripes.join()})`;
}

export function conditionName(condition: Condition | undefined, values: readonly RuleValue[]): string {
  if (!condition) return t('Ignored');
  const name = subjectName(condition, values);
  if (!condition.not) return name;
  return isSameSubject(condition, {}) ? t('Empty') : t('Not {name}', { name });
}
