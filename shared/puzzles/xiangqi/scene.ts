import { colorTile, spriteTile, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import { squareGeometry } from '../../grid/geometry.ts';
import { cellAt, isInside, pointAt } from '../../grid/grid.ts';
import { boundsOf, grow } from '../../grid/rect.ts';
import { bytePlane } from '../../pack/plane.ts';
import { POSITION, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { BOARD, pieceId } from './pieces.ts';

export type PieceStyle = XiangqiSettings['pieceStyle'];

/** One picture of the whole of `SCENE_BOUNDS`. Pieces stand in the middle of cells, where its lines cross. */
export const BOARD_ART = 'xiangqi/board';
export const SCENE_BOUNDS = grow(boundsOf(BOARD), 1);
const CELL_PIXELS = 128;

/** Each side's half of the board, in the raw look. */
const HALF_COLORS = ['#8a5f58', '#5b6573'] as const;

export function pieceArt(piece: number, style: PieceStyle): string {
  return `xiangqi/${style}-${pieceId(piece)}`;
}

export function xiangqiScene(level: XiangqiLevel, look: Look): Scene {
  const position = bytePlane(level, POSITION);
  const pieces: TileLayer = {
    name: 'Pieces',
    role: 'pieces',
    keyAt: (x, y) => cellAt(position, x, y),
    tile: (piece) => spriteTile(pieceArt(piece, level.settings.pieceStyle)),
  };
  const cell = { width: CELL_PIXELS, height: CELL_PIXELS };
  return {
    bounds: SCENE_BOUNDS,
    geometry: squareGeometry,
    cell,
    layers: [look === 'raw' ? rawBoard : woodenBoard, pieces],
  };
}

const woodenBoard: TileLayer = {
  name: 'Board',
  role: 'backdrop',
  keyAt: (x, y) => (isInside(SCENE_BOUNDS, x + 1, y + 1) ? (y + 1) * SCENE_BOUNDS.width + x + 2 : 0),
  tile: boardTile,
};

const rawBoard: TileLayer = {
  name: 'Board',
  role: 'backdrop',
  keyAt: (x, y) => (isInside(BOARD, x, y) ? 1 + Number(y < BOARD.height / 2) : 0),
  tile: (half) => colorTile(HALF_COLORS[half - 1]),
};

function boardTile(key: number): Tile {
  const { x, y } = pointAt(SCENE_BOUNDS, key - 1);
  const size = { width: CELL_PIXELS, height: CELL_PIXELS };
  const source = { x: x * CELL_PIXELS, y: y * CELL_PIXELS, ...size };
  return { name: `${BOARD_ART}-${x}-${y}`, ...size, parts: [{ image: BOARD_ART, source }] };
}
