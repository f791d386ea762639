import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { round } from '../svg.ts';

/** A file of LXGW WenKai TC, which is under the SIL Open Font License. */
export function fontFile(path: string): string {
  return createRequire(import.meta.url).resolve(`@fontsource/lxgw-wenkai-tc/${path}`);
}

function loadFont(subset: string): opentype.Font {
  const bytes = readFileSync(fontFile(`files/lxgw-wenkai-tc-${subset}-700-normal.woff`));
  return opentype.parse(new Uint8Array(bytes).buffer);
}

/** The package splits the font by ranges of characters. */
function glyphOf(character: string): opentype.Glyph {
  const ranges = JSON.parse(readFileSync(fontFile('unicode.json'), 'utf8')) as Record<string, string>;
  const code = character.charCodeAt(0);
  const holds = (range: string): boolean => {
    const [first, last = first] = range.replace('U+', '').split('-');
    return code >= parseInt(first, 16) && code <= parseInt(last, 16);
  };
  const font = Object.keys(ranges)
    .filter((subset) => ranges[subset].split(',').some(holds))
    .map((subset) => loadFont(subset.replace(/[[\]]/g, '')))
    .find((each) => each.charToGlyphIndex(character) > 0);
  if (!font) throw new Error(`The font has no ${character}`);
  return font.charToGlyph(character);
}

/** Path data for a character centred on a point. */
export function outline(character: string, x: number, y: number, size: number): string {
  const glyph = glyphOf(character);
  const { x1, y1, x2, y2 } = glyph.getPath(0, 0, size).getBoundingBox();
  const { commands } = glyph.getPath(x - (x1 + x2) / 2, y - (y1 + y2) / 2, size);
  return commands.map((command) => command.type + coordinatesOf(command).map(round).join(' ')).join('');
}

function coordinatesOf(command: opentype.PathCommand): number[] {
  if (command.type === 'Z') return [];
  if (command.type === 'Q') return [command.x1, command.y1, command.x, command.y];
  if (command.type === 'C') return [command.x1, command.y1, command.x2, command.y2, command.x, command.y];
  return [command.x, command.y];
}

/** A font file with only these characters. */
export function subsetFont(familyName: string, characters: string): Uint8Array {
  const { unitsPerEm, ascender, descender } = loadFont('latin');
  const glyphs = [...characters].map((character) => {
    const { path, advanceWidth } = glyphOf(character);
    const unicode = character.charCodeAt(0);
    return new opentype.Glyph({ name: `uni${unicode.toString(16).toUpperCase()}`, unicode, advanceWidth, path });
  });
  const font = new opentype.Font({
    familyName,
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
