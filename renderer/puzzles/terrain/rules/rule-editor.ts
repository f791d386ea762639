import {
  activeRules,
  type Condition,
  type Rule,
  type RuleGroup,
  type RuleSetData,
  type RuleValue,
} from '../../../../shared/autotile/rules/model.ts';
import { replaceRuleSet, withRules } from '../../../../shared/map/editing/rule-sets.ts';
import type { RuleLayer } from '../../../../shared/map/layers.ts';
import { ruleSetOf, valuesOf, type RuleSet } from '../../../../shared/map/rules/rule-sets.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import type { Localizable } from '../../../../shared/messages.ts';
import { contextOf } from '../../../../shared/pack/context.ts';
import type { PackEdit } from '../../../../shared/pack/pack-edit.ts';
import { storeHook, useDocument, useSession } from '../../../session/context.ts';
import { perSession } from '../../../session/session.ts';

/** What a click in the pattern asks for. */
export type Subject = Pick<Condition, 'value' | 'tag'>;

interface RuleView {
  /** The uid of the rule or group that is being edited. */
  chosen?: string;
  subject?: Subject;
  /** The uids of the groups whose rules are not listed. */
  folded: readonly string[];
}

export const ruleViewOf = perSession((session) => session.createStore<RuleView>({ folded: [] }));
export const useRuleView = storeHook(ruleViewOf);

/** A layer's rule set, and the ways to change it. Each change is one undo step, and shows on the map at once. */
export interface RuleEditor {
  set: RuleSet;
  /** Those that its patterns refer to. */
  values: readonly RuleValue[];
  /** The chosen group, or that of the chosen rule. */
  group?: RuleGroup;
  rule?: Rule;
  choose: (uid: string) => void;
  change: (label: Localizable, fields: (data: RuleSetData, edit: PackEdit) => Partial<RuleSetData>) => void;
  changeGroup: (label: Localizable, group: RuleGroup, fields: Partial<RuleGroup>) => void;
  changeRule: (label: Localizable, rule: Rule, fields: Partial<Rule>) => void;
}

/** Undefined where the pack has lost the set. */
export function useRuleEditor({ settings }: MapLevel, layer: RuleLayer): RuleEditor | undefined {
  const session = useSession();
  const context = useDocument(({ pack }) => contextOf(pack));
  const chosen = useRuleView((view) => view.chosen);
  const set = ruleSetOf(layer, context);
  if (!set) return undefined;
  const { groups } = set.data;
  const rules = groups.flatMap((each) => each.rules);
  const first = activeRules(set.data, layer.options).at(0) ?? rules.at(0);
  const chosenGroup = groups.find(({ uid }) => uid === chosen);
  const rule = chosenGroup ? undefined : (rules.find(({ uid }) => uid === chosen) ?? first);
  const change: RuleEditor['change'] = (label, fields) =>
    session.transact(label, (edit) => {
      const current = ruleSetOf(layer, edit.context) ?? set;
      replaceRuleSet(edit, { ...current, data: { ...current.data, ...fields(current.data, edit) } });
    });
  return {
    set,
    values: valuesOf(settings, layer, context),
    group: chosenGroup ?? groups.find((each) => !rule || each.rules.includes(rule)),
    rule,
    choose: (uid) => ruleViewOf(session).set({ chosen: uid }),
    change,
    changeGroup: (label, { uid }, fields) =>
      change(label, (data) => ({
        groups: data.groups.map((each) => (each.uid === uid ? merged(each, fields) : each)),
      })),
    changeRule: (label, old, fields) =>
      change(label, (data) => ({ groups: withRules(data.groups, old.uid, merged(old, fields)) })),
  };
}

/** A field that is undefined is removed. */
export function merged<Item extends object>(item: Item, fields: Partial<Item>): Item {
  return Object.fromEntries(Object.entries({ ...item, ...fields }).filter(([, value]) => value !== undefined)) as Item;
}
