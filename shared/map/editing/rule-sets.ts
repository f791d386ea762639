import { rulesOfLayout } from '../../autotile/rules/from-layout.ts';
import type { Layout } from '../../autotile/layouts/layouts.ts';
import { MAX_VALUE, type Rule, type RuleGroup, type RuleSetData, type RuleValue } from '../../autotile/rules/model.ts';
import { findSheet } from '../../autotile/sheet-tiles.ts';
import { InputError } from '../../errors.ts';
import { freeId } from '../../free-id.ts';
import type { Point } from '../../grid/grid.ts';
import { boundsOf } from '../../grid/rect.ts';
import { msg, t } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { isMap } from '../format.ts';
import { shownLayer, type RuleLayer } from '../layers.ts';
import { paintedOf } from '../planes.ts';
import { ruleSetDefinition, ruleSetsOf, type RuleSet } from '../rules/rule-sets.ts';
import { createLayer } from '../settings.ts';
import { followArt } from './cell-size.ts';
import { insertLayer } from './layers.ts';
import type { MapEdit } from './paint.ts';

const VALUE_COLORS = ['#8a93a6', '#4a90d9', '#5fb562', '#e0a13c', '#d9605a', '#a277d9', '#3fbfb5', '#c98a5e'];

/** Adds a set under a free name. */
export function addRuleSet(edit: PackEdit, name: string, data: RuleSetData): RuleSet {
  const names = new Set(ruleSetsOf(edit.context).map((set) => set.name));
  const set = { uid: edit.newUid(), type: ruleSetDefinition.type, name: freeId(name, names), data };
  edit.update({ definitions: [...edit.pack.definitions, set] });
  return set;
}

/** One value, and one rule that needs only a tile to show it. */
export function startingRules(edit: PackEdit, tileset: string): RuleSetData {
  const values = [{ value: 1, name: t('Wall'), color: VALUE_COLORS[0], cost: null }];
  return { tileset, values, groups: [{ uid: edit.newUid(), name: t('Rules'), rules: [newRule(edit, 1)] }] };
}

/** A rule for every cell with this value, or with any. It has no tiles yet. */
export function newRule(edit: PackEdit, value: number | undefined): Rule {
  return renewed(edit, { pattern: [{ x: 0, y: 0, ...(value && { value }) }], choices: [], outside: 'nearest' });
}

/** A copy with a new uid and seed. */
export function renewed(edit: PackEdit, rule: Omit<Rule, 'uid' | 'seed'>): Rule {
  const uid = edit.newUid();
  return { ...rule, uid, seed: parseInt(uid.slice(0, 6), 16) };
}

/** Returns the new layer's id. */
export function addRuleLayer(edit: PackEdit, level: string, over: string, set: RuleSet): string {
  const sheet = findSheet(edit.pack.tilesets, set.data.tileset);
  const stretch = sheet ? createLayer('new', set.name, sheet).stretch : true;
  const fields = { name: set.name, tileset: set.data.tileset, ...shownLayer, blocking: false, stretch, rules: set.uid };
  return edit.level(level, (map: MapEdit) => {
    const id = insertLayer(map, over, { type: 'rules', ...fields });
    if (sheet) followArt(map, { type: 'rules', id, ...fields }, sheet);
    return id;
  });
}

export function replaceRuleSet(edit: PackEdit, set: RuleSet): void {
  edit.update({ definitions: edit.pack.definitions.map((each) => (each.uid === set.uid ? set : each)) });
}

/** A number that a rule still uses is not reused. */
export function newValue({ values, groups }: RuleSetData): RuleValue {
  const named = groups.flatMap(({ rules }) => rules.flatMap(({ pattern }) => pattern));
  const taken = new Set([...values, ...named].map(({ value }) => value));
  let value = 1;
  while (taken.has(value)) value++;
  if (value > MAX_VALUE) throw new InputError(msg('A rule set has at most {limit} values.', { limit: MAX_VALUE }));
  return valueNumbered(value);
}

export function valueNumbered(value: number): RuleValue {
  return { value, name: t('Value {value}', { value }), color: VALUE_COLORS[(value - 1) % VALUE_COLORS.length] };
}

/** The layers that hold the set's values, or would once they are painted on. */
export function layersWithRules(level: Level, set: string): RuleLayer[] {
  const layers = isMap(level) ? level.settings.layers : [];
  return layers.filter((layer): layer is RuleLayer => layer.type === 'rules' && layer.rules === set);
}

/**
 * Takes a value out of its set, and erases it from one map. Call it for every map that has the set. Returns how many
 * cells held it.
 */
export function removeValue(edit: PackEdit, id: string, { set: uid, value }: { set: string; value: number }): number {
  const set = ruleSetsOf(edit.context).find((each) => each.uid === uid);
  const values = set?.data.values.filter((each) => each.value !== value) ?? [];
  if (set && values.length < set.data.values.length) replaceRuleSet(edit, { ...set, data: { ...set.data, values } });
  return edit.level(id, (map: MapEdit) => {
    let erased = 0;
    for (const layer of layersWithRules(map.level, uid)) {
      if (!paintedOf(map.level, layer)?.cells.includes(value)) continue;
      map.write(layer.id, boundsOf(map.level), ({ cells }) => {
        for (let at = cells.indexOf(value); at >= 0; at = cells.indexOf(value, at), erased++) cells[at] = 0;
      });
    }
    return erased;
  });
}

/** Puts `items` in the place of the rule with this uid. */
export function withRules(groups: readonly RuleGroup[], uid: string, ...items: Rule[]): RuleGroup[] {
  return groups.map((group) => ({ ...group, rules: group.rules.flatMap((rule) => (rule.uid === uid ? items : rule)) }));
}

/** The rules that draw `value` with a block of the sheet that has a standard layout. */
export function layoutRules(edit: PackEdit, layout: Layout, slot: Point, value: number): Rule[] {
  return rulesOfLayout(layout, slot, value).map((rule) => renewed(edit, { ...rule, outside: 'nearest' }));
}

/** Moves a rule or a group one place up (-1) or down (1). At the end of its group, a rule goes into the next. */
export function stepped(groups: readonly RuleGroup[], uid: string, step: 1 | -1): RuleGroup[] {
  const index = groups.findIndex((group) => group.uid === uid || group.rules.some((rule) => rule.uid === uid));
  const group = groups[index];
  const neighbour = index + step >= 0 ? groups.at(index + step) : undefined;
  if (group.uid === uid) return neighbour ? groups.with(index, neighbour).with(index + step, group) : [...groups];
  const at = group.rules.findIndex((rule) => rule.uid === uid);
  const [rule, others] = [group.rules[at], group.rules.toSpliced(at, 1)];
  if (at + step >= 0 && at + step <= others.length)
    return groups.with(index, { ...group, rules: others.toSpliced(at + step, 0, rule) });
  if (!neighbour) return [...groups];
  const rules = step > 0 ? [rule, ...neighbour.rules] : [...neighbour.rules, rule];
  return groups.with(index, { ...group, rules: others }).with(index + step, { ...neighbour, rules });
}

/** Gives a rule the place of another, or the first in a group. A group takes the place of the target's group. */
export function dropped(groups: readonly RuleGroup[], uid: string, target: string): RuleGroup[] {
  const holds = (group: RuleGroup, item: string): boolean =>
    group.uid === item || group.rules.some((rule) => rule.uid === item);
  const [from, to] = [uid, target].map((item) => groups.findIndex((group) => holds(group, item)));
  if (from < 0 || to < 0 || uid === target) return [...groups];
  const rule = groups[from].rules.find((each) => each.uid === uid);
  if (!rule) return groups.toSpliced(from, 1).toSpliced(to, 0, groups[from]);
  const at = Math.max(
    0,
    groups[to].rules.findIndex((each) => each.uid === target),
  );
  const others = withRules(groups, uid);
  return others.with(to, { ...others[to], rules: others[to].rules.toSpliced(at, 0, rule) });
}
