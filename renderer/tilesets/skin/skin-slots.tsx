import { borderPieceNames, type BorderPieceName } from '../../../shared/autotile/borders.ts';
import { pieceTile } from '../../../shared/autotile/skin-border.ts';
import { checkerTiles } from '../../../shared/autotile/skin-floor.ts';
import type { Skin, Sprite } from '../../../shared/autotile/skin.ts';
import type { Art } from '../../../shared/draw/scene.ts';
import { CornersMark } from '../editor/marks.tsx';
import type { Slot } from '../editor/SlotGrid.tsx';

// A skin's slots are its 14 border sprites in order, then the squares of its checker.

const FIRST_SQUARE = borderPieceNames.length;

/** The land around each piece, clockwise from the top left. */
const landAround: Record<BorderPieceName, string> = {
  'outer-top-left': '..#.',
  'edge-top': '..##',
  'outer-top-right': '...#',
  'edge-right': '#..#',
  'outer-bottom-right': '#...',
  'edge-bottom': '##..',
  'outer-bottom-left': '.#..',
  'edge-left': '.##.',
  'inner-top-left': '##.#',
  'inner-top-right': '###.',
  'inner-bottom-left': '#.##',
  'inner-bottom-right': '.###',
  'diagonal-falling': '#.#.',
  'diagonal-rising': '.#.#',
};

function diagramOf(land: string): Slot['diagram'] {
  return <CornersMark filled={[...land].map((symbol) => symbol === '#')} />;
}

export function skinSlots(skin: Skin, art: Art): Slot[] {
  const pieces = borderPieceNames.map((piece, id) => ({
    id,
    label: `Sprite ${id}: ${piece.replaceAll('-', ' ')}`,
    tile: pieceTile(piece, skin, art),
    diagram: diagramOf(landAround[piece]),
  }));
  const squares = checkerTiles(skin).map((tile, index) => ({
    id: FIRST_SQUARE + index,
    label: `Floor square ${index + 1}`,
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
