import type { PackContext } from '../../pack/context.ts';
import { gemPicture, goalTile, imagesIn, picture, picturesOf } from './art.ts';
import { colorNames, colorNumber } from './colors.ts';
import { isBuiltIn } from './definitions/ids.ts';
import { findPiece } from './definitions/lookup.ts';
import { dropTablesOf, piecesInPlay, placementsOf } from './placed.ts';
import { paintedPieces } from './planes.ts';
import { spawningColors, type Match3Level } from './settings.ts';

/** The pictures that a game can show and the scene may not. Their order is their order in the atlas. */
export function playArt(level: Match3Level, context: PackContext): string[] {
  const { settings, planes } = level;
  const hasCrates = planes.pieces?.cells.some((value) => paintedPieces[value].piece === 'crate');
  const pictures = [
    ...spawningColors(settings).map((name) => gemPicture(colorNumber(name))),
    ...['line-row', 'line-column', 'bomb', 'color-gem', ...(hasCrates ? ['crate-1', 'crate-2'] : [])].map(picture),
    ...(planes.jelly?.cells.includes(2) ? [picture('jelly-1')] : []),
    ...settings.goals.flatMap((goal) => imagesIn(goalTile(goal, context))),
    ...ownPictures(level, context),
  ];
  return [...new Set(pictures)];
}

/** The pack's own pieces and drop tables can bring any stage of a piece, in any of the level's colours. */
function ownPictures(level: Match3Level, context: PackContext): string[] {
  const placements = placementsOf(level, context);
  const ids = [...piecesInPlay(level, context, placements)];
  const drops = dropTablesOf(level, context).flatMap(({ data }) => data.drops);
  if (ids.every(isBuiltIn) && drops.length === 0) return [];
  const pieces = ids.flatMap((id) => findPiece(id, context)?.data ?? []);
  const placed = [...placements.map((placement) => placement.placed), ...drops];
  const fixed = new Set([
    ...[...placed, ...pieces].map(({ color }) => color),
    ...placed.flatMap(({ colors = [] }) => colors),
  ]);
  const colors = colorNames.filter((name) => level.settings.weights[name] > 0 || fixed.has(name));
  return pieces.flatMap((data) => picturesOf(data, colors));
}
