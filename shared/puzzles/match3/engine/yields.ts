import { sumOf } from '../../../sum.ts';
import { freshShare, SPECIAL, type Catalogue, type PieceKind } from '../catalogue.ts';
import { has } from '../definitions/traits.ts';
import { reach } from './cells.ts';

/**
 * The kinds that leave some of `wanted` behind when they are destroyed, perhaps by way of others, and how much each
 * does. Kinds that make each other in a cycle never run out, so they are not counted.
 */
export function yieldsOf(catalogue: Catalogue, wanted: PieceKind): Map<PieceKind, number> {
  const remains = catalogue.kinds.map((kind) => remainsOf(catalogue, kind));
  const next = (index: number): number[] => remains[index].map(({ kind }) => kind.index);
  const known = new Map([[wanted, freshShare(wanted)]]);
  const yieldOf = (maker: PieceKind): number => {
    const { index } = maker;
    const amount =
      known.get(maker) ??
      (reach(next(index), next).has(index) ? 0 : sumOf(remains[index], ({ kind, count }) => count * yieldOf(kind)));
    known.set(maker, amount);
    return amount;
  };
  return new Map(
    catalogue.kinds.filter((kind) => kind !== wanted && yieldOf(kind) > 0).map((kind) => [kind, yieldOf(kind)]),
  );
}

function remainsOf(
  { byId }: Catalogue,
  { data, hits, traits, triggers }: PieceKind,
): { kind: PieceKind; count: number }[] {
  if (hits === 0 && !(traits & SPECIAL)) return [];
  return triggers.destroyed
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => {
      if (effect.type !== 'spawn' && effect.type !== 'become') return [];
      const kind = byId.get(effect.piece ?? '');
      if (!kind || kind.data.place === 'collectable') return [];
      if (effect.type === 'spawn') return { kind, count: effect.count };
      const breaksUp = has(data, 'footprint') && !has(kind.data, 'footprint');
      return { kind, count: breaksUp ? data.width * data.height : 1 };
    });
}
