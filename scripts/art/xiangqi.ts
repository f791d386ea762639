import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import opentype from 'opentype.js';
import { NOTATION_CHARACTERS, NUMERALS } from '../../shared/puzzles/xiangqi/notation.ts';
import { BOARD, PIECES, RED, ROLE_FACTS, roleOf, ROLES, sideOf } from '../../shared/puzzles/xiangqi/pieces.ts';
import { BOARD_ART, CELL_PIXELS, pieceArt, SCENE_BOUNDS } from '../../shared/puzzles/xiangqi/scene.ts';
import { Random } from '../../shared/random.ts';

// Writes the xiangqi board and pieces to assets/vector, and the move list's characters to a small font.
// The lettering is outlined from LXGW WenKai TC. Run `npm run art -- xiangqi` afterwards.

const assets = join(import.meta.dirname, '../../assets');
const fontFile = (path: string): string => createRequire(import.meta.url).resolve(`@fontsource/lxgw-wenkai-tc/${path}`);

function loadFont(subset: string): opentype.Font {
  return opentype.parse(
    new Uint8Array(readFileSync(fontFile(`files/lxgw-wenkai-tc-${subset}-700-normal.woff`))).buffer,
  );
}

/** The package splits the font by ranges of characters. */
function glyphOf(character: string): opentype.Glyph {
  const ranges = JSON.parse(readFileSync(fontFile('unicode.json'), 'utf8')) as Record<string, string>;
  const code = character.charCodeAt(0);
  const holds = (range: string): boolean => {
    const [first, last = first] = range.replace('U+', '').split('-');
    return code >= parseInt(first, 16) && code <= parseInt(last, 16);
  };
  const subsets = Object.keys(ranges).filter((subset) => ranges[subset].split(',').some(holds));
  const font = subsets
    .map((subset) => loadFont(subset.replace(/[[\]]/g, '')))
    .find((each) => each.charToGlyphIndex(character) > 0);
  if (!font) throw new Error(`The font has no ${character}`);
  return font.charToGlyph(character);
}

/** Path data for a character centred on a point. */
function outline(character: string, x: number, y: number, size: number): string {
  const glyph = glyphOf(character);
  const { x1, y1, x2, y2 } = glyph.getPath(0, 0, size).getBoundingBox();
  const { commands } = glyph.getPath(x - (x1 + x2) / 2, y - (y1 + y2) / 2, size);
  const numbers = (...values: number[]): string => values.map((value) => Number(value.toFixed(2))).join(' ');
  return commands
    .map((step) => {
      if (step.type === 'Z') return 'Z';
      if (step.type === 'Q') return `Q${numbers(step.x1, step.y1, step.x, step.y)}`;
      if (step.type === 'C') return `C${numbers(step.x1, step.y1, step.x2, step.y2, step.x, step.y)}`;
      return step.type + numbers(step.x, step.y);
    })
    .join('');
}

function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}\n</svg>\n`;
}

/** Red is carved in pale boxwood and Black inlaid in ebony, so the sides differ in tone as well as colour. */
const FINISHES = [
  {
    light: '#fffaea',
    face: '#f7e3b8',
    dark: '#e2bd80',
    edge: '#a9763a',
    rim: '#6f4319',
    ink: '#c01f1a',
    carve: '#ffffff',
  },
  {
    light: '#5c6470',
    face: '#30353e',
    dark: '#1b1e24',
    edge: '#101216',
    rim: '#050608',
    ink: '#f6dfa4',
    carve: '#000000',
  },
];

function pieceSvg(piece: number, character: string): string {
  const { light, face, dark, edge, rim, ink, carve } = FINISHES[sideOf(piece)];
  const lettering = outline(character, 64, 59, /\w/.test(character) ? 76 : 68);
  const weight = sideOf(piece) === RED ? 2.2 : 1.6;
  return svg(
    CELL_PIXELS,
    CELL_PIXELS,
    `
  <defs>
    <radialGradient id="face" cx=".38" cy=".28" r=".8"><stop stop-color="${light}"/><stop offset=".55" stop-color="${face}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
    <linearGradient id="edge"><stop stop-color="${edge}"/><stop offset=".35" stop-color="${dark}"/><stop offset="1" stop-color="${edge}"/></linearGradient>
    <linearGradient id="bevel" x1=".3" x2=".7" y2="1"><stop stop-color="#fff" stop-opacity=".75"/><stop offset=".5" stop-color="#fff" stop-opacity=".05"/><stop offset="1" stop-color="#000" stop-opacity=".22"/></linearGradient>
    <filter id="soft" x="-20%" y="-20%" width="140%" height="140%"><feGaussianBlur stdDeviation="2.4"/></filter>
  </defs>
  <circle cx="65.5" cy="69.5" r="53" fill="#2a1404" opacity=".55" filter="url(#soft)"/>
  <path d="M10 59a54 54 0 0 1 108 0v7a54 54 0 0 1-108 0z" fill="url(#edge)" stroke="${rim}" stroke-width="1.4"/>
  <circle cx="64" cy="59" r="53.3" fill="url(#face)"/>
  <circle cx="64" cy="59" r="51.6" fill="none" stroke="url(#bevel)" stroke-width="3.4"/>
  <circle cx="64" cy="60.2" r="44.5" fill="none" stroke="${carve}" stroke-opacity=".7" stroke-width="2.4"/>
  <circle cx="64" cy="59" r="44.5" fill="none" stroke="${ink}" stroke-opacity=".85" stroke-width="2.4"/>
  <path d="${lettering}" transform="translate(.5 1.5)" fill="${carve}" stroke="${carve}" stroke-width="${weight}" stroke-linejoin="round" opacity=".8"/>
  <path d="${lettering}" fill="${ink}" stroke="${ink}" stroke-width="${weight}" stroke-linejoin="round"/>`,
  );
}

const WIDTH = SCENE_BOUNDS.width * CELL_PIXELS;
const HEIGHT = SCENE_BOUNDS.height * CELL_PIXELS;

/** The pixel of a file or a rank. */
const at = (index: number): number => (index + 1.5) * CELL_PIXELS;
const line = (x1: number, y1: number, x2: number, y2: number): string => `M${at(x1)} ${at(y1)}L${at(x2)} ${at(y2)}`;
const inset = (margin: number, radius: number): string =>
  `x="${margin}" y="${margin}" width="${WIDTH - 2 * margin}" height="${HEIGHT - 2 * margin}" rx="${radius}"`;

function gridLines(): string {
  const ranks = Array.from({ length: BOARD.height }, (_, y) => line(0, y, 8, y));
  const files = Array.from({ length: BOARD.width }, (_, x) =>
    x % 8 === 0 ? line(x, 0, x, 9) : line(x, 0, x, 4) + line(x, 5, x, 9),
  );
  const palaces = [0, 7].map((y) => line(3, y, 5, y + 2) + line(5, y, 3, y + 2));
  const posts = [
    ...[1, 7].flatMap((x) => [
      [x, 2],
      [x, 7],
    ]),
    ...[0, 2, 4, 6, 8].flatMap((x) => [
      [x, 3],
      [x, 6],
    ]),
  ];
  const brackets = posts.flatMap(([x, y]) =>
    [-1, 1]
      .filter((dx) => x + dx >= 0 && x + dx < BOARD.width)
      .flatMap((dx) => [-1, 1].map((dy) => `M${at(x) + dx * 30} ${at(y) + dy * 11}h${-dx * 19}v${dy * 19}`)),
  );
  return [...ranks, ...files, ...palaces, ...brackets].join('');
}

/** Long, gently swaying strokes, which keep the picture small where noise would not. */
function grain(strokes: number, color: string, seed: number): string {
  const random = Random.seeded(seed);
  return Array.from({ length: strokes }, () => {
    const y = random.below(HEIGHT);
    const sway = (phase: number): number => Math.round(y + 16 * Math.sin(y / 170 + phase) + random.below(7));
    const width = 1 + random.below(3) ** 3;
    const opacity = ((0.05 + 0.09 * random.fraction()) / width ** 0.3).toFixed(3);
    const path = `M0 ${sway(0)}C300 ${sway(2)} 450 ${sway(4)} 700 ${sway(3)}S1150 ${sway(1)} ${WIDTH} ${sway(5)}`;
    return `\n    <path d="${path}" stroke="${color}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;
  }).join('');
}

function boardSvg(): string {
  const river = [...'楚河漢界'].map((character, index) =>
    outline(character, at([1.5, 2.5, 5.5, 6.5][index]), at(4.5), 88),
  );
  const fileNumbers = [...NUMERALS].flatMap((numeral, index) => [
    outline(String(index + 1), at(index), 76, 40),
    outline(numeral, at(8 - index), HEIGHT - 76, 36),
  ]);
  const engraving = `<path d="${gridLines()}" fill="none" stroke-width="3.5" stroke-linecap="square"/><rect ${inset(at(0) - 14, 3)} fill="none" stroke-width="7"/><path d="${river.join('')}" stroke="none" opacity=".85"/>`;
  return svg(
    WIDTH,
    HEIGHT,
    `
  <defs>
    <linearGradient id="frame" x2="0" y2="1"><stop stop-color="#7d3f22"/><stop offset="1" stop-color="#542513"/></linearGradient>
    <linearGradient id="field" x2="0" y2="1"><stop stop-color="#e3b673"/><stop offset=".45" stop-color="#ecc587"/><stop offset="1" stop-color="#d9a660"/></linearGradient>
    <linearGradient id="bevel" x2="0" y2="1"><stop stop-color="#ffd9b0" stop-opacity=".55"/><stop offset=".04" stop-color="#ffd9b0" stop-opacity=".2"/><stop offset=".96" stop-opacity=".1"/><stop offset="1" stop-opacity=".45"/></linearGradient>
    <clipPath id="frame-area"><rect ${inset(40, 34)}/></clipPath>
    <clipPath id="field-area"><rect ${inset(112, 12)}/></clipPath>
    <filter id="soft"><feGaussianBlur stdDeviation="9"/></filter>
  </defs>
  <rect ${inset(40, 34)} transform="translate(0 12)" opacity=".45" filter="url(#soft)"/>
  <rect ${inset(40, 34)} transform="translate(0 9)" fill="#2f1208"/>
  <rect ${inset(40, 34)} fill="url(#frame)"/>
  <g clip-path="url(#frame-area)" fill="none">${grain(170, '#1d0802', 1)}
  </g>
  <rect ${inset(43, 31)} fill="none" stroke="url(#bevel)" stroke-width="6"/>
  <path d="${fileNumbers.join('')}" fill="#f0cf8e"/>
  <rect ${inset(112, 12)} fill="url(#field)"/>
  <g clip-path="url(#field-area)" fill="none">${grain(190, '#96561c', 2)}${grain(60, '#fff3d0', 3)}
    <rect x="${at(0)}" y="${at(4)}" width="${8 * CELL_PIXELS}" height="${CELL_PIXELS}" fill="#a8611d" opacity=".13"/>
    <rect ${inset(108, 12)} transform="translate(0 3)" stroke="#4a1f08" stroke-opacity=".5" stroke-width="18" filter="url(#soft)"/>
  </g>
  <rect ${inset(110, 14)} fill="none" stroke="#d8ab5a" stroke-width="4"/>
  <g transform="translate(1 2)" fill="#fff1cf" stroke="#fff1cf" opacity=".6">${engraving}</g>
  <g fill="#5d2f12" stroke="#5d2f12">${engraving}</g>`,
  );
}

function notationFont(): Uint8Array {
  const characters = [...NOTATION_CHARACTERS, ...ROLES.flatMap((role) => [...ROLE_FACTS[role].characters])];
  const glyphs = characters.map((character) => {
    const { path, advanceWidth } = glyphOf(character);
    const unicode = character.charCodeAt(0);
    return new opentype.Glyph({ name: `uni${unicode.toString(16).toUpperCase()}`, unicode, advanceWidth, path });
  });
  const { unitsPerEm, ascender, descender } = loadFont('latin');
  const font = new opentype.Font({
    familyName: 'Xiangqi Notation',
    styleName: 'Regular',
    copyright: 'Copyright 2024 The LXGW WenKai Project Authors',
    license: 'SIL Open Font License, Version 1.1',
    unitsPerEm,
    ascender,
    descender,
    glyphs: [new opentype.Glyph({ name: '.notdef', advanceWidth: unitsPerEm, path: new opentype.Path() }), ...glyphs],
  });
  return new Uint8Array(font.toArrayBuffer());
}

const writeVector = (id: string, text: string): void => writeFileSync(join(assets, 'vector', `${id}.svg`), text);

mkdirSync(join(assets, 'vector/xiangqi'), { recursive: true });
writeVector(BOARD_ART, boardSvg());
for (const piece of PIECES) {
  const { characters, letter } = ROLE_FACTS[roleOf(piece)];
  writeVector(pieceArt(piece, 'chinese'), pieceSvg(piece, characters[sideOf(piece)]));
  writeVector(pieceArt(piece, 'latin'), pieceSvg(piece, letter));
}
mkdirSync(join(assets, 'fonts'), { recursive: true });
writeFileSync(join(assets, 'fonts/xiangqi-notation.otf'), notationFont());
copyFileSync(fontFile('LICENSE'), join(assets, 'fonts/LXGW-WenKai-LICENSE.txt'));
