import { borderPieceNames, type BorderPieceName } from '../../../shared/autotile/borders.ts';
import { pieceTile } from '../../../shared/autotile/skin-border.ts';
import { checkerTiles } from '../../../shared/autotile/skin-floor.ts';
import type { Skin, Sprite } from '../../../shared/autotile/skin.ts';
import type { Art } from '../../../shared/draw/scene.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import { CornersMark } from '../editor/marks.tsx';
import type { Slot } from '../editor/SlotGrid.tsx';

// A skin's slots are its 14 border sprites in order, then the squares of its checker.

const FIRST_SQUARE = borderPieceNames.length;

/** `land` is what lies around the piece, clockwise from the top left. */
const pieceLooks: Record<BorderPieceName, { name: Localizable; land: string }> = {
  'outer-top-left': { name: msg('outer top left'), land: '..#.' },
  'edge-top': { name: msg('edge top'), land: '..##' },
  'outer-top-right': { name: msg('outer top right'), land: '...#' },
  'edge-right': { name: msg('edge right'), land: '#..#' },
  'outer-bottom-right': { name: msg('outer bottom right'), land: '#...' },
  'edge-bottom': { name: msg('edge bottom'), land: '##..' },
  'outer-bottom-left': { name: msg('outer bottom left'), land: '.#..' },
  'edge-left': { name: msg('edge left'), land: '.##.' },
  'inner-top-left': { name: msg('inner top left'), land: '##.#' },
  'inner-top-right': { name: msg('inner top right'), land: '###.' },
  'inner-bottom-left': { name: msg('inner bottom left'), land: '#.##' },
  'inner-bottom-right': { name: msg('inner bottom right'), land: '.###' },
  'diagonal-falling': { name: msg('diagonal falling'), land: '#.#.' },
  'diagonal-rising': { name: msg('diagonal rising'), land: '.#.#' },
};

function diagramOf(land: string): Slot['diagram'] {
  return <CornersMark filled={[...land].map((symbol) => symbol === '#')} />;
}

export function skinSlots(skin: Skin, art: Art): Slot[] {
  const pieces = borderPieceNames.map((piece, id) => ({
    id,
    label: t('Sprite {number}: {name}', { number: id, name: pieceLooks[piece].name }),
    tile: pieceTile(piece, skin, art),
    diagram: diagramOf(pieceLooks[piece].land),
  }));
  const squares = checkerTiles(skin).map((tile, index) => ({
    id: FIRST_SQUARE + index,
    label: t('Floor square {number}', { number: index + 1 }),
    tile,
    diagram: diagramOf('####'),
  }));
  return [...pieces, ...squares];
}

/** Undefined for a square of flat colour. */
export function spriteOf({ pieces, floor }: Skin, slot: number): Sprite | undefined {
  if (slot < FIRST_SQUARE) return pieces[borderPieceNames[slot]];
  const square = floor.type === 'checker' ? floor.squares[slot - FIRST_SQUARE] : undefined;
  return square && 'image' in square ? square : undefined;
}

export function withSprite({ pieces, floor }: Skin, slot: number, sprite: Sprite): Partial<Skin> {
  if (slot < FIRST_SQUARE || floor.type !== 'checker')
    return { pieces: { ...pieces, [borderPieceNames[slot]]: sprite } };
  return { floor: { ...floor, squares: floor.squares.with(slot - FIRST_SQUARE, sprite) } };
}
