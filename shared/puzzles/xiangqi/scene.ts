import { colorTile, spriteTile, type Look, type Scene, type TileLayer } from '../../draw/scene.ts';
import { squareGeometry } from '../../grid/geometry.ts';
import { cellAt, isInside, pointAt, type Rect } from '../../grid/grid.ts';
import { boundsOf, grow } from '../../grid/rect.ts';
import { bytePlane } from '../../pack/plane.ts';
import { POSITION, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { BOARD, pieceId } from './pieces.ts';

/** `chinese` is in Traditional characters. */
export type PieceStyle = XiangqiSettings['pieceStyle'] | 'simplified';

/** One picture of the whole of `SCENE_BOUNDS`. Pieces stand in the middle of cells, where its lines cross. */
export const BOARD_ART = 'xiangqi/board';
export const SCENE_BOUNDS = grow(boundsOf(BOARD), 1);
const CELL_PIXELS = 128;

/** Each side's half of the board, in the raw look. */
const HALF_COLORS = ['#8a5f58', '#5b6573'] as const;

/** Pictures that are laid over some cells of the board's. */
export const BOARD_PATCHES = {
  simplifiedRiver: { image: 'xiangqi/board-simplified-river', area: { x: 5, y: 4, width: 2, height: 2 } },
  turnedTop: { image: 'xiangqi/board-turned-top', area: { x: 0, y: -1, width: BOARD.width, height: 1 } },
  turnedBottom: {
    image: 'xiangqi/board-turned-bottom',
    area: { x: 0, y: BOARD.height, width: BOARD.width, height: 1 },
  },
} as const;

export const TURNED_PATCHES = [BOARD_PATCHES.turnedTop, BOARD_PATCHES.turnedBottom];

export function styleOf({ pieceStyle, characters }: XiangqiSettings): PieceStyle {
  return pieceStyle === 'chinese' && characters === 'simplified' ? characters : pieceStyle;
}

export function pieceArt(piece: number, style: PieceStyle): string {
  return `xiangqi/${style}-${pieceId(piece)}`;
}

/** `turned` numbers the files as they are seen from Black's side. It moves no piece. */
export function xiangqiScene(level: XiangqiLevel, look: Look, turned = false): Scene {
  const position = bytePlane(level, POSITION);
  const pieces: TileLayer = {
    name: 'Pieces',
    role: 'pieces',
    keyAt: (x, y) => cellAt(position, x, y),
    tile: (piece) => spriteTile(pieceArt(piece, styleOf(level.settings))),
  };
  const cell = { width: CELL_PIXELS, height: CELL_PIXELS };
  return {
    bounds: SCENE_BOUNDS,
    geometry: squareGeometry,
    cell,
    layers: [look === 'raw' ? rawBoard : woodenBoard(level.settings, turned), pieces],
  };
}

function woodenBoard({ characters }: XiangqiSettings, turned: boolean): TileLayer {
  const pictures = [
    { image: BOARD_ART, area: SCENE_BOUNDS },
    ...(characters === 'simplified' ? [BOARD_PATCHES.simplifiedRiver] : []),
    ...(turned ? TURNED_PATCHES : []),
  ];
  const covers = (area: Rect, x: number, y: number): boolean => isInside(area, x - area.x, y - area.y);
  return {
    name: 'Board',
    role: 'backdrop',
    keyAt: (x, y) => (covers(SCENE_BOUNDS, x, y) ? (y + 1) * SCENE_BOUNDS.width + x + 2 : 0),
    tile(key) {
      const inScene = pointAt(SCENE_BOUNDS, key - 1);
      const [x, y] = [inScene.x + SCENE_BOUNDS.x, inScene.y + SCENE_BOUNDS.y];
      const size = { width: CELL_PIXELS, height: CELL_PIXELS };
      const parts = pictures
        .filter(({ area }) => covers(area, x, y))
        .map(({ image, area }) => ({
          image,
          source: { x: (x - area.x) * CELL_PIXELS, y: (y - area.y) * CELL_PIXELS, ...size },
        }));
      return { name: `${parts[parts.length - 1].image}-${inScene.x}-${inScene.y}`, ...size, parts };
    },
  };
}

const rawBoard: TileLayer = {
  name: 'Board',
  role: 'backdrop',
  keyAt: (x, y) => (isInside(BOARD, x, y) ? 1 + Number(y < BOARD.height / 2) : 0),
  tile: (half) => colorTile(HALF_COLORS[half - 1]),
};
