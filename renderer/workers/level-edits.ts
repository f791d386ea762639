import type { Sheet, AutoSet } from '../../shared/autotile/sheet.ts';
import { InputError } from '../../shared/errors.ts';
import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import type { Orientation } from '../../shared/grid/orientation.ts';
import { boundsOf, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { spansOf, type Region } from '../../shared/grid/region.ts';
import { setCellSize } from '../../shared/map/editing/cell-size.ts';
import {
  addLayer,
  duplicateLayer,
  insertLayer,
  joinCurrentGroup,
  startWithSheet,
} from '../../shared/map/editing/layers.ts';
import { mergeLayers } from '../../shared/map/editing/merge-layers.ts';
import type { MapEdit } from '../../shared/map/editing/paint.ts';
import { addRuleLayer, addRuleSet, removeValue, startingRules } from '../../shared/map/editing/rule-sets.ts';
import { replaceTile } from '../../shared/map/editing/same-tile.ts';
import { swapTileset, type TilesetSwap } from '../../shared/map/editing/tileset-swaps.ts';
import { isCellLayer, type MapLayer } from '../../shared/map/layers.ts';
import type { SheetTile } from '../../shared/map/objects.ts';
import type { RuleSet } from '../../shared/map/rules/rule-sets.ts';
import { alikeCells } from '../../shared/map/spread.ts';
import { msg } from '../../shared/messages.ts';
import type { Brush, BrushContext } from '../../shared/pack/brush.ts';
import { clearRegion } from '../../shared/pack/clip.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { applyPaint, type Paint } from '../../shared/pack/paint.ts';
import { contentBounds } from '../../shared/pack/reframe.ts';
import { anchoredFrame, reframeLevel, repair, turnLevel } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { moveCells, pasteCopied } from './clip-edits.ts';

/** A `BrushContext` as plain data. Brushes need to know which pictures there are, but not their pixels. */
export interface BrushChoice extends Omit<BrushContext, 'art'> {
  imageIds: readonly string[];
  brushId?: string;
}

function brushContextOf({ imageIds, ...choice }: BrushChoice, context: PackContext): BrushContext {
  return { ...choice, art: { ...context, imageIds, bitmap: () => undefined } };
}

function brushOf(level: Level, choice: BrushChoice, context: PackContext): Brush {
  const brushes = kindOf(level).editing.brushes(level, brushContextOf(choice, context));
  const brush = brushes.find(({ id }) => id === choice.brushId);
  if (!brush) throw new InputError(msg('The layer or the brush no longer exists.'));
  return brush;
}

export function readerOf(level: Level, choice: BrushChoice, context: PackContext): ReturnType<Brush['reader']> {
  return brushOf(level, choice, context).reader(level);
}

function onLevel<Input, Result, Settings = unknown>(
  change: (edit: LevelEdit<Settings>, input: Input, context: PackContext) => Result,
): (edit: PackEdit, id: string, input: Input) => Result {
  return (edit, id, input) => edit.level(id, (level: LevelEdit<Settings>) => change(level, input, edit.context));
}

function layerIn({ level }: MapEdit, id: string): MapLayer {
  const layer = level.settings.layers.find((each) => each.id === id);
  if (!layer) throw new InputError(msg('The layer or the brush no longer exists.'));
  return layer;
}

interface Painting extends Omit<Paint, 'brush'> {
  choice: BrushChoice;
  /** The areas to paint, or else how a fill spreads from `origin`. */
  marks: Rect[] | { everywhere: boolean };
}

type NewRules = { rules: RuleSet } | { newRules: string; tileset: string };

/** A layer of a sheet, one that has no cells, or one of the pack's rule sets or of new rules for a tileset. */
export type NewLayer = { sheet: Sheet; set?: AutoSet } | { plain: Parameters<typeof insertLayer>[2] } | NewRules;

/** The cell size may follow the layer's art, which scales every object. */
function addNewLayer(edit: PackEdit, id: string, { over, layer }: { over: string; layer: NewLayer }): string {
  const rulesOf = (wanted: NewRules): RuleSet =>
    'rules' in wanted ? wanted.rules : addRuleSet(edit, wanted.newRules, startingRules(edit, wanted.tileset));
  const added =
    'sheet' in layer
      ? edit.level(id, (map: MapEdit) => addLayer(map, over, layer.sheet, layer.set))
      : 'plain' in layer
        ? edit.level(id, (map: MapEdit) => insertLayer(map, over, layer.plain))
        : addRuleLayer(edit, id, over, rulesOf(layer));
  return edit.level(id, (map: MapEdit) => joinCurrentGroup(map, added, over));
}

interface Swap {
  layer: string;
  choice: { sheet: Sheet; set?: AutoSet };
  swaps: readonly TilesetSwap[];
}

/**
 * The edits whose work grows with a level. Their inputs and results are plain data, so `session.edits.run` can make
 * each one at once on a small level, and in a worker on a large one.
 */
export const levelEdits = {
  moveCells,
  pasteCopied,
  removeValue,
  addNewLayer,
  turn: onLevel((edit, orientation: Orientation) => turnLevel(edit, orientation)),
  shift: onLevel((edit, { x, y }: Point, context) =>
    reframeLevel(edit, { ...boundsOf(edit.level), x: -x, y: -y }, context),
  ),

  /** A side that is not given stays as it is. */
  resize: onLevel((edit, { sides, anchor }: { sides: Partial<Size>; anchor: Point }, context) => {
    const { width, height } = edit.level;
    reframeLevel(edit, anchoredFrame(edit.level, { width, height, ...sides }, anchor), context);
  }),

  /** To an area, or else to the level's content. */
  crop: onLevel((edit, area: Rect | null, context): 'empty' | 'whole' | 'cropped' => {
    const { kind, level } = edit;
    const frame = intersect(area ?? contentBounds(kind, level), boundsOf(level));
    if (isEmpty(frame)) return 'empty';
    if (frame.width === level.width && frame.height === level.height) return 'whole';
    reframeLevel(edit, frame, context);
    return 'cropped';
  }),

  generate: onLevel((edit, seed: number, context) => {
    const { generator } = edit.kind.editing;
    if (!generator) return;
    edit.update({ seed });
    generator.generate(edit, seed, context);
  }),

  clear: onLevel((edit, { region, scope }: { region: Region; scope?: Scope }, context) => {
    clearRegion(edit, region, scope);
    repair(edit, region, context, scope);
  }),

  /** A region, or else the whole level. */
  invert: onLevel((edit, { region, choice }: { region?: Region | null; choice: BrushChoice }, context) => {
    const [bounds, brushContext] = [boundsOf(edit.level), brushContextOf(choice, context)];
    // A rectangle is one area, as its rows share their corners.
    const areas = region?.cells.includes(0) ? spansOf(region, bounds) : [intersect(region ?? bounds, bounds)];
    for (const area of areas.filter((each) => !isEmpty(each))) edit.kind.editing.invert?.(edit, area, brushContext);
  }),

  paint: onLevel((edit, { choice, marks, ...paint }: Painting, context) => {
    const { level } = edit;
    const brush = brushOf(level, choice, context);
    if (brush.disabled) throw new InputError(brush.disabled);
    const areas = Array.isArray(marks) ? marks : alikeCells(level, paint.origin, brush.reader(level), marks);
    applyPaint(edit, { ...paint, brush }, areas);
  }),

  duplicateLayer: onLevel((edit: MapEdit, layer: string) => duplicateLayer(edit, layerIn(edit, layer))),

  startWithSheet: onLevel((edit: MapEdit, { over, sheet }: { over: string; sheet: Sheet }, { tilesets }) =>
    startWithSheet(edit, over, sheet, tilesets),
  ),

  /** A side that is not given stays as it is. */
  setCellSize: onLevel((edit: MapEdit, sides: Partial<Size>) =>
    setCellSize(edit, { ...edit.level.settings.cell, ...sides }),
  ),

  mergeLayers: onLevel((edit: MapEdit, { upper, lower }: { upper: string; lower: string }, context) =>
    mergeLayers(edit, layerIn(edit, upper), layerIn(edit, lower), context),
  ),

  replaceTile: onLevel((edit: MapEdit, input: { layers: string[]; wanted: SheetTile; replacement: SheetTile }) => {
    for (const id of input.layers) replaceTile(edit, layerIn(edit, id), input.wanted, input.replacement);
  }),

  swapTileset: onLevel((edit: MapEdit, { layer: id, choice, swaps }: Swap, { tilesets }) => {
    const layer = layerIn(edit, id);
    return isCellLayer(layer) ? swapTileset(edit, layer, choice, tilesets, swaps) : [...swaps];
  }),
};

export type LevelEdits = typeof levelEdits;
export type EditInput<Name extends keyof LevelEdits> = Parameters<LevelEdits[Name]>[2];
export type EditResult<Name extends keyof LevelEdits> = ReturnType<LevelEdits[Name]>;

export function applyLevelEdit(name: keyof LevelEdits, edit: PackEdit, id: string, input: unknown): unknown {
  return levelEdits[name](edit, id, input as never);
}
