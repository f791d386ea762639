import { cellAt, createGrid, gridFromRows, rowsOf, type ReadonlyGrid } from '../../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { createLevel } from '../../../pack/level.ts';
import { bytePlane } from '../../../pack/plane.ts';
import { sumOf } from '../../../sum.ts';
import { MASK, maskOf } from '../../board/mask.ts';
import { randomOutline, lookOfOutline, varyOutline, type Outline } from '../../board/outlines/outline.ts';
import { symmetryOf } from '../../board/outlines/symmetry.ts';
import { wallGroups } from '../../board/wall-groups.ts';
import type { Brief, Generation, Proposal } from '../../generation.ts';
import { along, isOutOfReach, sizeAlong } from '../../pacing.ts';
import { paintedBoard, spotOf } from '../board.ts';
import { checkLink } from '../check.ts';
import {
  gravities,
  isFilledByDeal,
  linkFormat,
  paintedAt,
  PICTURES,
  WALLS,
  type LinkLevel,
  type LinkSettings,
} from '../level.ts';
import { searchDeal } from './deal-search.ts';
import { chooseFeatures, pressureOf } from './features.ts';
import { linkFields, linkRecipeLike, type LinkRecipe } from './recipe.ts';
import type { Table } from './tiles.ts';

type LinkBrief = Brief<LinkSettings, LinkRecipe>;

const GROUND_TRIES = 12;
const WALL_SHARE = { least: 0.08, most: 0.17 };

export const linkGeneration: Generation<LinkSettings, LinkRecipe> = {
  budget: { proposals: 16, measurements: 4 },
  tolerance: 0.05,
  fields: linkFields,
  recipeLike: linkRecipeLike,
  propose,
  vary,
};

function propose(brief: LinkBrief): Proposal<LinkSettings> | null {
  if (isOutOfReach(brief, 2)) return null;
  const { recipe, target, random } = brief;
  const features = chooseFeatures(brief);
  const { mask, name, walls } = randomGround(brief, features.includes('walls'));
  if (features.includes('walls') && !walls.cells.includes(1)) return null;
  const settings: LinkSettings = {
    ...brief.settings,
    deal: recipe.deal,
    fillPictures: 0,
    gravity: gravities.find((gravity) => features.some((feature) => feature === `gravity-${gravity}`)) ?? 'none',
    margin: !features.includes('closed-margin'),
    timeLimit: Number(features.includes('time-limit')),
    hints: along(recipe.hints, 1 - target),
    shuffles: along(recipe.shuffles, 1 - target),
  };
  const { width, height } = mask;
  const planes = { [MASK]: mask, [WALLS]: walls };
  const ground = createLevel(linkFormat, { width, height, seed: 1 + random.below(9999), settings, planes });
  const level = searchDeal(
    ground,
    tableOf(ground, () => true, false),
    brief,
  );
  return level && { level, names: name && [name], look: lookOfOutline(mask) };
}

/** Looks for an outline that has walls if they are wanted, and an even number of cells for tiles. */
function randomGround(brief: LinkBrief, hasWalls: boolean): Outline & { walls: ReadonlyGrid } {
  const { recipe, random } = brief;
  for (let tries = 1; ; tries++) {
    const outline = randomOutline(recipe, brief, sizeAlong(recipe, 1.2 * pressureOf(brief), random));
    const land = countOf(outline.mask);
    const share = hasWalls ? WALL_SHARE.least + random.fraction() * (WALL_SHARE.most - WALL_SHARE.least) : 0;
    const walls = wallGroups(outline.mask, { symmetry: outline.symmetry, cells: Math.ceil(share * land) }, random);
    const isGood = (land - countOf(walls)) % 2 === 0 && countOf(walls) > 1 === hasWalls;
    if (isGood || tries === GROUND_TRIES) return { ...outline, walls };
  }
}

function vary(model: LinkLevel, locked: ReadonlyGrid, brief: LinkBrief): Proposal<LinkSettings> | null {
  if (isOutOfReach(brief, 2)) return null;
  const hasLocks = locked.cells.includes(1);
  const wasEmpty = (x: number, y: number): boolean =>
    cellAt(maskOf(model), x, y) === 1 && paintedAt(model, x, y) === 0 && !isFilledByDeal(model, x, y);
  for (let tries = 1; tries <= GROUND_TRIES; tries++) {
    const ground = varyGround(model, locked, brief, tries < GROUND_TRIES);
    const table = tableOf(ground, (x, y) => !cellAt(locked, x, y) && !wasEmpty(x, y), hasLocks);
    const isOdd = checkLink(ground).some(({ code }) => code === 'odd-cells');
    const lockedTiles = sumOf(ground.planes[PICTURES].cells, (picture) => Number(picture > 0));
    const fills = ground.settings.deal === 'shuffled' && ground.settings.fillPictures > 0;
    if (fills ? isOdd : (table.spots.length + lockedTiles) % 2 === 1 && tries < GROUND_TRIES) continue;
    const level = searchDeal(ground, table, brief);
    return level && { level };
  }
  return null;
}

/** The model with its locked tiles only. With a shuffled deal, only a different board makes a different level. */
function varyGround(model: LinkLevel, locked: ReadonlyGrid, { random }: LinkBrief, mayReshape: boolean): LinkLevel {
  const isReshaped = mayReshape && (model.settings.deal === 'shuffled' || random.below(3) > 0);
  const mask = isReshaped ? varyOutline(maskOf(model), locked, random) : maskOf(model);
  const keep = (plane: string, where: ReadonlyGrid): ReadonlyGrid =>
    gridFromRows(rowsOf(model, (x, y) => cellAt(where, x, y) && cellAt(bytePlane(model, plane), x, y)));
  const lockedWalls = keep(WALLS, locked);
  const cells = countOf(bytePlane(model, WALLS)) - countOf(lockedWalls);
  const moved = wallGroups(mask, { symmetry: symmetryOf(mask), cells, barred: locked }, random);
  const walls = createGrid(model.width, model.height);
  walls.cells.set(
    isReshaped && 2 * countOf(moved) >= cells
      ? moved.cells.map((wall, index) => wall | lockedWalls.cells[index])
      : keep(WALLS, mask).cells,
  );
  const planes = { ...model.planes, [MASK]: mask, [WALLS]: walls, [PICTURES]: keep(PICTURES, locked) };
  const fills = model.settings.deal === 'shuffled' && model.settings.fillPictures > 0;
  return { ...model, seed: fills ? 1 + random.below(9999) : model.seed, planes };
}

function tableOf(ground: LinkLevel, isDealt: (x: number, y: number) => boolean, hasLocks: boolean): Table {
  const board = paintedBoard(ground);
  const spots: number[] = [];
  forEachCell(boundsOf(ground), (x, y) => {
    if (cellAt(maskOf(ground), x, y) && paintedAt(ground, x, y) === 0 && isDealt(x, y)) spots.push(spotOf(board, x, y));
  });
  return { board, spots, hasLocks };
}

function countOf({ cells }: ReadonlyGrid): number {
  return sumOf(cells, (cell) => cell);
}
