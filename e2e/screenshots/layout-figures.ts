import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resources } from '../../electron/files/resources.ts';
import { borderPieceNames, solveBorders } from '../../shared/autotile/borders.ts';
import { CLASSIC_COLUMNS, classicGround, classicRoads, classicWalls } from '../../shared/autotile/classic-sheet.ts';
import { blockBlob, type Layout } from '../../shared/autotile/layouts/layouts.ts';
import { BOTTOM, LEFT, RIGHT, TOP } from '../../shared/autotile/layouts/neighbours.ts';
import { sampleBoard } from '../../shared/autotile/layouts/preview.ts';
import { transitionPattern, variantsOf } from '../../shared/autotile/layouts/slots.ts';
import { CORNERS, NEIGHBOURS } from '../../shared/autotile/patterns.ts';
import { placements } from '../../shared/autotile/skin-border.ts';
import { defaultSkin } from '../../shared/autotile/skins.ts';
import { EARTH, GRASS } from '../../shared/autotile/terrain-set.ts';
import { gridToRows } from '../../shared/grid/grid.ts';
import { english } from '../../shared/messages.ts';

// The layouts that the app reads, as HTML. Each is filled with the built-in art, beside a diagram.

const TILE = 52;
const BOARD_CELL = 80;

const artUrl = (image: string): string => pathToFileURL(join(resources.root, `assets/art/${image}.png`)).href;

const figure = (caption: string, content: string): string =>
  `<figure><figcaption>${caption}</figcaption><div class="row">${content}</div></figure>`;

/** An A2 block has a sample and the inner corners, above the four outer corners of a filled rectangle. */
const a2Rows = [
  [0, TOP | RIGHT | BOTTOM | LEFT],
  [blockBlob.rows[0][0], blockBlob.rows[0][2]],
  [blockBlob.rows[2][0], blockBlob.rows[2][2]],
];

function artTile(type: Layout['type'], shows: number): string {
  const [{ column, row }] =
    type === 'corner'
      ? variantsOf(classicGround, transitionPattern({ inner: GRASS, outer: EARTH }, shows))
      : variantsOf(type === 'edge' ? classicRoads : classicWalls, shows);
  return `<div class="art" style="background-position: ${-column * TILE}px ${-row * TILE}px"></div>`;
}

function diagramTile(type: Layout['type'], shows: number): string {
  const isShown = (_place: unknown, bit: number): boolean => Boolean(shows & (1 << bit));
  const [side, filled] =
    type === 'corner'
      ? [2, CORNERS.filter(isShown)]
      : [3, [{ x: 0, y: 0 }, ...NEIGHBOURS.filter(isShown)].map(({ x, y }) => ({ x: x + 1, y: y + 1 }))];
  const squares = filled.map(({ x, y }) => `<rect x="${x}" y="${y}" width="1" height="1"/>`);
  return `<svg viewBox="0 0 ${side} ${side}">${squares.join('')}</svg>`;
}

export function layoutFigure(layout: Layout): string {
  const { type, width, height, label } = layout;
  const slots = (type === 'a2' ? a2Rows : layout.rows).flat();
  const numbers = height === 1 ? slots.map((_, index) => `<small>${index}</small>`) : [];
  const sheet = (cells: string[]): string =>
    `<div class="sheet" style="grid-template-columns: repeat(${width}, ${TILE}px)">${cells.join('')}</div>`;
  const tiles = (draw: typeof artTile): string[] =>
    slots.map((shows) => (shows === null ? '<div class="unused">unused</div>' : draw(type, shows)));
  return figure(english(label), sheet(tiles(artTile)) + sheet([...tiles(diagramTile), ...numbers]));
}

export function skinFigures(): string[] {
  const { pieces, cell } = defaultSkin;
  const sprite = (image: string): string => `<img src="${artUrl(image)}" style="zoom: ${BOARD_CELL / cell}">`;
  const sprites = borderPieceNames.map(
    (name, index) =>
      `<div class="sprite"><div>${sprite(pieces[name].image)}</div>gride${index}.png<small>${name}</small></div>`,
  );
  const place = (x: number, y: number): string => `left: ${x * BOARD_CELL}px; top: ${y * BOARD_CELL}px`;
  const floor = gridToRows(sampleBoard).flatMap((row, y) =>
    row.map((land, x) =>
      land ? `<div style="${place(x, y)}">${sprite(`skins/garden/floor${(x + y) % 2}`)}</div>` : '',
    ),
  );
  const border = solveBorders(sampleBoard).map(({ piece, x, y }) => {
    const { anchor, offset, z } = placements[piece];
    const style = `${place(x + offset.x, y + offset.y)}; translate: ${-anchor.x * 100}% ${(anchor.y - 1) * 100}%; z-index: ${z}`;
    return `<div style="${style}">${sprite(pieces[piece].image)}<b>${borderPieceNames.indexOf(piece)}</b></div>`;
  });
  const size = `width: ${sampleBoard.width * BOARD_CELL}px; height: ${sampleBoard.height * BOARD_CELL}px`;
  return [
    figure('The 14 sprites', `<div class="sprites">${sprites.join('')}</div>`),
    figure('Where each one goes', `<div class="board" style="${size}">${[...floor, ...border].join('')}</div>`),
  ];
}

/** Each picture is a section, with its name as the id. */
export function pageOf(pictures: Record<string, string[]>): string {
  const font = import.meta.resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');
  const sections = Object.entries(pictures).map(([id, figures]) => `<section id="${id}">${figures.join('')}</section>`);
  return `<!doctype html><meta charset="utf-8"><style>
    @font-face { font-family: Inter; font-weight: 100 900; src: url(${font}) }
    body { margin: 0; font: 13px Inter; color: #e8eaf0 }
    section, .row { display: flex; flex-wrap: wrap; align-items: start; gap: 12px 20px }
    section { width: 960px; padding: 24px; gap: 28px 48px; background: #1b1e26 }
    figure { margin: 0 }
    figcaption { margin-bottom: 10px; font-size: 17px; font-weight: 600 }
    small { color: #aab1c2; font-size: 12px; text-align: center }
    .sheet { display: grid; gap: 3px }
    .sheet > :not(small) { width: ${TILE}px; height: ${TILE}px }
    .art { background: #39404f url(${artUrl('terrain/classic')}); background-size: ${CLASSIC_COLUMNS * TILE}px }
    svg { background: #39404f; fill: #8fb4ff; shape-rendering: crispEdges }
    .unused { display: grid; place-items: center; color: #aab1c2; font-size: 11px }
    .sprites { display: grid; grid-template-columns: repeat(4, 112px); gap: 8px 4px }
    .sprite { display: grid; text-align: center }
    .sprite > div { display: grid; place-items: center; height: 88px; margin-bottom: 3px; background: #39404f }
    .board { position: relative; margin: 40px 25px }
    .board > div { position: absolute; display: grid; place-items: center }
    .board b { position: absolute; padding: 0 3px; border-radius: 4px; background: #000b; font-size: 11px }
  </style>${sections.join('')}`;
}
