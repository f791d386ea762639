import {
  MAX_OCTAVES,
  MAX_OFFSET,
  MAX_SPACING,
  MAX_VALUE,
  type Choice,
  type Condition,
  type Rule,
  type RuleGroup,
  type RuleValue,
} from '../../autotile/rules/model.ts';
import { clamp } from '../../clamp.ts';
import { InputError, within } from '../../errors.ts';
import type { Point } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { defined } from '../tiled/rest.ts';
import { slotOfId } from './art.ts';
import type { LayerDef, LdtkField, LdtkLayer, RuleDef, RuleGroupDef, TilesetDef } from './schema.ts';

/** In a pattern, this number asks for any value, and a group of values has 1000 times its uid plus 1. */
const ANYTHING = 1_000_001;
const GROUP_STEP = 1000;

const CHECKERS = { None: undefined, Horizontal: 'rows', Vertical: 'columns' } as const;

/** The uid of a rule or a group, which is distinct within its set. */
export function uidOf({ uid }: { uid: number }): string {
  return `ldtk-${uid}`;
}

export function requireValue(value: number): number {
  if (value >= 1 && value <= MAX_VALUE) return value;
  throw new InputError(
    msg('the IntGrid value {value} is outside the limits of 1 and {limit}', { value, limit: MAX_VALUE }),
  );
}

/** Empty for the values that are in no group. */
function tagOf(layer: LayerDef | undefined, group: number): string {
  return group === 0 ? '' : (layer?.intGridValuesGroups.find(({ uid }) => uid === group)?.identifier ?? String(group));
}

export function readValues(layer: LayerDef): RuleValue[] {
  return layer.intGridValues.map(({ value, identifier, color, groupUid }, index) =>
    defined({
      value: requireValue(value ?? index + 1),
      name: identifier ?? String(value ?? index + 1),
      color,
      tag: tagOf(layer, groupUid) || undefined,
    }),
  );
}

/** `source` is the layer whose values the patterns name. */
export function readGroups(
  layer: LayerDef,
  source: LayerDef | undefined,
  tileset: TilesetDef | undefined,
): RuleGroup[] {
  return layer.autoRuleGroups.map((group) =>
    defined({
      uid: uidOf(group),
      name: group.name,
      off: (!group.active && !group.isOptional) || undefined,
      optional: group.isOptional || group.requiredBiomeValues.length > 0 || undefined,
      rules: group.rules.map((rule) =>
        within(msg('rule {uid}', { uid: rule.uid }), () => readRule(rule, source, tileset)),
      ),
    }),
  );
}

/** The optional groups that apply in one level. A group for some biomes applies where the level's field names them. */
export function chosenGroups(definition: LayerDef, layer: LdtkLayer, fields: readonly LdtkField[]): string[] {
  const field = fields.find(({ defUid }) => typeof defUid === 'number' && defUid === definition.biomeFieldUid);
  const biomes = [field?.__value].flat();
  const applies = ({
    uid,
    active,
    isOptional,
    requiredBiomeValues: wanted,
    biomeRequirementMode,
  }: RuleGroupDef): boolean => {
    if (wanted.length === 0) return isOptional && layer.optionalRules.includes(uid);
    if (!field || !active) return (active && !isOptional) || layer.optionalRules.includes(uid);
    const found = wanted.filter((biome) => biomes.includes(biome));
    return found.length >= (biomeRequirementMode === 1 ? wanted.length : 1);
  };
  return definition.autoRuleGroups.filter(applies).map(uidOf);
}

function offsetOf(x: number, y: number): Point {
  return { x: clamp(x, -MAX_OFFSET, MAX_OFFSET), y: clamp(y, -MAX_OFFSET, MAX_OFFSET) };
}

function readRule(rule: RuleDef, source: LayerDef | undefined, tileset: TilesetDef | undefined): Rule {
  const { uid, checker, chance, alpha, outOfBoundsValue: outside } = rule;
  const every = { x: clamp(rule.xModulo, 1, MAX_SPACING), y: clamp(rule.yModulo, 1, MAX_SPACING) };
  const isSpaced = every.x > 1 || every.y > 1;
  // LDtk ignores the start along the axis that a checker shifts.
  const start = { x: checker === 'Horizontal' ? 0 : rule.xOffset, y: checker === 'Vertical' ? 0 : rule.yOffset };
  const offset = offsetOf(rule.tileXOffset, rule.tileYOffset);
  const min = offsetOf(rule.tileRandomXMin, rule.tileRandomYMin);
  const max = offsetOf(rule.tileRandomXMax, rule.tileRandomYMax);
  const octaves = clamp(Math.round(rule.perlinOctaves), 1, MAX_OCTAVES);
  return defined({
    uid: uidOf(rule),
    off: !rule.active || undefined,
    pattern: readPattern(rule, source),
    choices: tileset ? readChoices(rule, tileset) : [],
    seed: uid,
    continues: !rule.breakOnMatch || undefined,
    flipX: rule.flipX || undefined,
    flipY: rule.flipY || undefined,
    outside: outside ? requireValue(outside) : (outside ?? undefined),
    chance: chance < 1 ? Math.max(0, chance) : undefined,
    noise: rule.perlinActive ? { seed: rule.perlinSeed, scale: Math.abs(rule.perlinScale), octaves } : undefined,
    every: isSpaced ? every : undefined,
    start: isSpaced && (start.x || start.y) ? start : undefined,
    checker: isSpaced ? CHECKERS[checker] : undefined,
    pivot: rule.tileMode === 'Stamp' ? { x: clamp(rule.pivotX, 0, 1), y: clamp(rule.pivotY, 0, 1) } : undefined,
    offset: offset.x || offset.y ? offset : undefined,
    jitter: min.x || min.y || max.x || max.y ? { min, max } : undefined,
    opacity: alpha < 1 ? Math.max(0, alpha) : undefined,
  });
}

function readPattern({ size, pattern }: RuleDef, source: LayerDef | undefined): Condition[] {
  if (pattern.length !== size * size)
    throw new InputError(msg('its pattern has {count} cells, but its size is {size}', { count: pattern.length, size }));
  const radius = Math.floor(size / 2);
  return pattern.flatMap((term, index) => {
    if (term === 0) return [];
    const asked = Math.abs(term);
    const subject =
      asked === ANYTHING
        ? {}
        : asked >= GROUP_STEP
          ? { tag: tagOf(source, Math.floor(asked / GROUP_STEP) - 1) }
          : { value: requireValue(asked) };
    return {
      x: (index % size) - radius,
      y: Math.floor(index / size) - radius,
      ...subject,
      ...(term < 0 && { not: true }),
    };
  });
}

function readChoices(rule: RuleDef, tileset: TilesetDef): Choice[] {
  const { tileIds, tileMode, tileRectsIds = tileMode === 'Stamp' ? [tileIds] : tileIds.map((id) => [id]) } = rule;
  const opaqueTiles = tileset.cachedPixelData?.opaqueTiles ?? '';
  return tileRectsIds.flatMap((rect) => {
    const ids = rect.filter((id) => id !== null).filter((id) => id >= 0);
    const isOpaque = !rule.breakOnMatch && ids.some((id) => opaqueTiles[id] === '1');
    return ids.length > 0 ? { tiles: ids.map((id) => slotOfId(tileset, id)), ...(isOpaque && { opaque: true }) } : [];
  });
}
