import { deepEqual } from 'fast-equals';
import type { Rect } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { msg, translate, type Localizable } from '../../messages.ts';
import { newIn } from '../../new-in.ts';
import { contextOf, type PackContext } from '../../pack/context.ts';
import { replaceLegend } from '../../pack/legend.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import type { Definition, Pack } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { referencesIn } from '../../pack/references.ts';
import { reframed } from '../../pack/reframe.ts';
import { piecesNamedBy } from './definitions/effects.ts';
import { findPiece, nameOf } from './definitions/lookup.ts';
import { pieceType, type PieceData } from './definitions/piece.ts';
import { readyMade } from './definitions/ready-made.ts';
import { has } from './definitions/traits.ts';
import { match3Editing } from './editing.ts';
import { removeCutPieces } from './footprints.ts';
import { match3Format } from './format.ts';
import { withOptional, withSpecial } from './goals.ts';
import { hasRoom } from './own-brushes.ts';
import { dropTableIdsOf, isFloor, placedAt, placementsOf, type Placement } from './placed.ts';
import { fittings, place, removePlacement } from './placing.ts';
import { floors, type Floor } from './planes.ts';
import { asPieceGoal, specialsOf, type Match3Level, type Match3Settings } from './settings.ts';
import { list } from './wording.ts';

// Adding, changing and deleting the pack's pieces and drop tables.

/** References from the original to itself become references from the copy to itself. */
export function copyDefinition<Data>(original: Definition<Data>, uid: string, name: string): Definition<Data> {
  if (original.type !== pieceType.type) return { ...original, uid, name };
  const data = structuredClone(original.data) as PieceData;
  const own = (id: string): string => (id === original.uid ? uid : id);
  const pairs = data.special?.pairs ?? [];
  for (const pair of pairs) if (pair.with.includes(original.uid)) pair.with = [uid, ...pair.with];
  for (const effect of [...data.triggers, ...pairs].flatMap(({ effects }) => effects)) {
    if ('pieces' in effect) effect.pieces = piecesNamedBy(effect).map(own);
    else if ('piece' in effect && effect.piece) effect.piece = own(effect.piece);
  }
  return { ...original, uid, name, data: { ...data, exportId: '' } as Data };
}

/** A ready-made definition and those that it needs, named in the user's language. */
export function readyMadeWithNeeds(uid: string): Definition[] {
  const uids = new Set([uid]);
  const found: Definition[] = [];
  for (const each of uids) {
    const ready = readyMade.find(({ definition }) => definition.uid === each);
    if (!ready) continue;
    found.push({ ...ready.definition, name: translate(ready.label) });
    for (const needed of referencesIn({ definitions: [ready.definition] }, [match3Format]).definition) uids.add(needed);
  }
  return found;
}

export interface Uses {
  /** The levels that have it on the board, in a goal, among their specials or as a drop table. */
  levels: Match3Level[];
  /** How many are painted, in all. */
  cells: number;
  definitions: Definition[];
}

/** What deleting a definition would change, for the designer to confirm. */
export function usesOf(pack: Pack, uid: string): Uses {
  const uses: Uses = { levels: [], cells: 0, definitions: [] };
  for (const level of levelsNaming(pack, new Set([uid]))) {
    const { settings, planes } = level;
    const spawners = [...(planes.drops?.cells ?? [])].filter(
      (value) => settings.dropTables?.[value - 1] === uid,
    ).length;
    const pieces = placementsOf(level, contextOf(pack)).filter(({ placed }) => placed.piece === uid).length;
    const named = [
      ...specialsOf(settings),
      ...dropTableIdsOf(level),
      ...settings.goals.map((goal) => asPieceGoal(goal)?.piece),
    ];
    uses.cells += spawners + pieces;
    if (pieces > 0 || named.includes(uid)) uses.levels.push(level);
  }
  uses.definitions = pack.definitions.filter(
    (other) => other.uid !== uid && referencesIn({ definitions: [other] }, [match3Format]).definition.has(uid),
  );
  return uses;
}

/**
 * Replaces the pack's definitions, and updates its levels. Deleted definitions are removed from cells, goals, specials
 * and spawners. A piece whose layer or size has changed is placed again. The notes say what was lost.
 */
export function setDefinitions(edit: PackEdit, definitions: readonly Definition[]): Localizable[] {
  const before = edit.context;
  const after = contextOf({ ...before, definitions });
  const kept = new Set(definitions.map(({ uid }) => uid));
  const deleted = new Set(before.definitions.map(({ uid }) => uid).filter((uid) => !kept.has(uid)));
  const changed = new Set([...deleted, ...reshapedPieces(before, after)]);
  const notes = levelsNaming(edit.pack, changed).flatMap(({ id }) =>
    edit.level(id, (level: LevelEdit<Match3Settings>) => {
      const losses = placeAllAgain(level, before, after, changed);
      if (deleted.size > 0) forget(level, deleted);
      return losses;
    }),
  );
  edit.update({ definitions });
  return notes;
}

/** What `setDefinitions` would take from the levels because pieces have another place or size, for the designer to confirm. */
export function lossesFromReshaping(pack: Pack, definitions: readonly Definition[]): Localizable[] {
  const [before, after] = [pack, { ...pack, definitions }].map(contextOf);
  const reshaped = reshapedPieces(before, after);
  return levelsNaming(pack, reshaped).flatMap((level) => {
    const trial = new LevelEdit(
      { ...match3Format, label: '', editing: match3Editing },
      reframed(match3Format, level) as Match3Level,
    );
    return placeAllAgain(trial, before, after, reshaped);
  });
}

function reshapedPieces(before: PackContext, after: PackContext): Set<string> {
  const uids = newIn(after.definitions, before.definitions).map(({ uid }) => uid);
  return new Set(uids.filter((uid) => !deepEqual(shapeOf(uid, before), shapeOf(uid, after))));
}

/** Says what the level lost: pieces that no longer fit, and whatever was under those that grew. */
function placeAllAgain(
  edit: LevelEdit<Match3Settings>,
  before: PackContext,
  after: PackContext,
  changed: ReadonlySet<string>,
): Localizable[] {
  const had = paintedOn(edit.level, before);
  const placements = placementsOf(edit.level, before).filter(({ placed }) => changed.has(placed.piece));
  for (const placement of placements) removePlacement(edit, placement);
  for (const placement of placements) placeAgain(edit, after, placement);
  const kept = paintedOn(edit.level, after);
  const things = [...had].flatMap(([key, { name, count }]) => {
    const amount = count - (kept.get(key)?.count ?? 0);
    return amount > 0 ? msg('{amount, number} × {piece}', { amount, piece: name }) : [];
  });
  const level = edit.level.name || edit.level.id;
  return things.length > 0 ? [msg('“{level}” loses {things}.', { level, things: list(things) })] : [];
}

/** How many of each thing the designer has put on a level. */
function paintedOn(level: Match3Level, context: PackContext): Map<string, { name: Localizable; count: number }> {
  const found = new Map<string, { name: Localizable; count: number }>();
  const add = (key: string, name: Localizable, count: number): unknown =>
    found.set(key, { name, count: count + (found.get(key)?.count ?? 0) });
  for (const { placed, definition } of placementsOf(level, context))
    if (placed.piece !== 'gem' || placed.color) add(placed.piece, nameOf(definition), 1);
  for (const { plane, name } of fittings)
    add(plane, name, [...(optionalPlane(level, plane)?.cells ?? [])].filter(Boolean).length);
  return found;
}

function levelsNaming({ levels }: Pack, uids: ReadonlySet<string>): Match3Level[] {
  const names = (level: Pack['levels'][number]): boolean =>
    [...referencesIn({ levels: [level] }, [match3Format]).definition].some((uid) => uids.has(uid));
  return levels.filter((level): level is Match3Level => level.kind === match3Format.name && names(level));
}

function shapeOf(
  uid: string,
  context: PackContext,
): { place: PieceData['place']; width: number; height: number } | undefined {
  const data = findPiece(uid, context)?.data;
  return (
    data && {
      place: data.place,
      ...(has(data, 'footprint') ? { width: data.width, height: data.height } : { width: 1, height: 1 }),
    }
  );
}

/** The piece keeps its top left cell, and never replaces another piece. */
function placeAgain(edit: LevelEdit<Match3Settings>, context: PackContext, { layer, area, placed }: Placement): void {
  const shape = shapeOf(placed.piece, context);
  if (!shape || shape.place === 'collectable' || (shape.place === 'side') === isFloor(layer)) return;
  const spot = { ...area, width: shape.width, height: shape.height };
  if (
    shape.place !== 'side' &&
    !(hasRoom(edit.level, shape.place, spot) && isBare(edit.level, context, shape.place, spot))
  )
    return;
  place(edit, context, placed, spot, layer === 'bottom' ? 'down' : 'right');
}

function forget(edit: LevelEdit<Match3Settings>, deleted: ReadonlySet<string>): void {
  const { placed = [], dropTables = [] } = edit.level.settings;
  replaceLegend(
    edit,
    'placed',
    placed.filter(({ piece }) => !deleted.has(piece)),
  );
  replaceLegend(
    edit,
    'dropTables',
    dropTables.filter((uid) => !deleted.has(uid)),
  );
  for (const floor of floors) removeCutPieces(edit, floor, boundsOf(edit.level));
  let { settings } = edit.level;
  for (const uid of deleted) settings = withSpecial(settings, uid, false);
  if (deleted.has(settings.dropTable ?? '')) settings = withOptional(settings, 'dropTable', undefined);
  edit.update({
    settings: { ...settings, goals: settings.goals.filter((goal) => !deleted.has(asPieceGoal(goal)?.piece ?? '')) },
  });
}

/** All land, with nothing but gems on this floor. */
function isBare(level: Match3Level, context: PackContext, floor: Floor, spot: Rect): boolean {
  let bare = true;
  forEachCell(spot, (x, y) => {
    const there = placedAt(level, context, x, y);
    bare &&= there.length > 0 && there.every(({ layer, placed }) => layer !== floor || placed.piece === 'gem');
  });
  return bare;
}
