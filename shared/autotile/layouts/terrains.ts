import { shownName } from '../../default-names.ts';
import { t } from '../../messages.ts';
import { NO_TERRAIN, type CornerSet } from '../sheet.ts';
import { graphOf, terrainSetOf, UNJOINED } from '../terrain-set.ts';
import type { Transition } from './slots.ts';

const colors = ['#e0bf83', '#72b844', '#3a9bd5', '#9a9ca8', '#d9573f', '#8358d8', '#f2d04b', '#35c4b5'];

export function addTerrain(set: CornerSet): CornerSet {
  const index = set.terrains.length;
  const terrain = { name: `Terrain ${index + 1}`, color: colors[index % colors.length] };
  return { ...set, terrains: [...set.terrains, terrain] };
}

/** Removes its tiles too. The terrains after it move up by one. */
export function removeTerrain(set: CornerSet, removed: number): CornerSet {
  const moved = (terrain: number): number => (terrain > removed && terrain !== NO_TERRAIN ? terrain - 1 : terrain);
  return {
    ...set,
    terrains: set.terrains.toSpliced(removed, 1),
    base: set.base === removed ? 0 : moved(set.base),
    tiles: set.tiles
      .filter(({ corners }) => !corners.includes(removed))
      .map((tile) => ({ ...tile, corners: tile.corners.map(moved) as typeof tile.corners })),
  };
}

/** The pairs of terrains that some tile shows together. */
export function transitionsOf(set: CornerSet): Transition[] {
  return terrainSetOf(set)
    .transitions.filter(([inner, outer]) => inner !== outer)
    .map(([inner, outer]) => (inner === NO_TERRAIN ? { inner: outer, outer: inner } : { inner, outer }));
}

/** The terrains that no chain of transitions joins to the base. */
export function unjoinedTerrains(set: CornerSet): number[] {
  const { steps } = graphOf(terrainSetOf(set));
  return [...set.terrains.keys()].filter((terrain) => steps[set.base * 256 + terrain] === UNJOINED);
}

export function isSamePair(a: Transition, b: Transition): boolean {
  return (a.inner === b.inner && a.outer === b.outer) || (a.inner === b.outer && a.outer === b.inner);
}

export function removeTransition(set: CornerSet, { inner, outer }: Transition): CornerSet {
  return { ...set, tiles: set.tiles.filter(({ corners }) => !corners.includes(inner) || !corners.includes(outer)) };
}

export function terrainName({ terrains }: CornerSet, terrain: number): string {
  const name = terrains.at(terrain)?.name;
  return name === undefined ? t('Nothing') : shownName(name);
}
