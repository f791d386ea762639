import { translate } from '../../../../shared/messages.ts';
import type { PackContext } from '../../../../shared/pack/context.ts';
import { isBuiltIn } from '../../../../shared/puzzles/match3/definitions/ids.ts';
import { allPieces, nameOf } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import type { PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import type { Option } from '../../../ui/fields.tsx';

/** The pieces that suit a field, the pack's own first. */
export function pieceOptions(context: PackContext, suits: (data: PieceData) => boolean = () => true): Option<string>[] {
  return allPieces(context)
    .filter(({ data }) => suits(data))
    .sort((a, b) => Number(isBuiltIn(a.uid)) - Number(isBuiltIn(b.uid)))
    .map((piece) => ({ value: piece.uid, label: translate(nameOf(piece)) }));
}

/** It stands in one cell, so it can take the place of a gem. */
export function fillsOneCell({ place, width, height }: PieceData): boolean {
  return place === 'cell' && width * height === 1;
}
