import fc from 'fast-check';
import { colorNames } from '../colors.ts';
import { sketchLevel } from '../sketch.ts';
import { endless } from './boards.ts';

/** Any mask, with any pieces on it. Portals are paired, but may lead anywhere. */
export const anyLevel = fc
  .tuple(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 9 }))
  .chain(([width, height]) => {
    const plane = (symbols) =>
      fc.array(fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      });
    const rare = (symbols, oneIn) => plane('.'.repeat(oneIn) + symbols);
    return fc
      .record({
        sketch: fc.record({
          pieces: rare('________RGB*ii123##~', 70),
          specials: rare('-|+', 50),
          locks: rare('L', 20),
          jelly: rare('12', 6),
          spawners: rare('vx', 25),
          exits: rare('E', 12),
        }),
        ends: fc.uniqueArray(fc.nat(width * height - 1), { maxLength: 6 }),
        solidBlanks: fc.boolean(),
        colors: fc.integer({ min: 3, max: 8 }),
      })
      .map(({ sketch, ends, solidBlanks, colors }) => {
        const open = ends.filter((cell) => !'_#'.includes(sketch.pieces.join('')[cell]));
        const numbered = (side) =>
          sketch.pieces.map((row, y) =>
            [...row]
              .map((_, x) => {
                const place = open.slice(0, open.length & ~1).indexOf(y * width + x);
                return place >= 0 && place % 2 === side ? String((place >> 1) + 1) : '.';
              })
              .join(''),
          );
        const weights = Object.fromEntries(colorNames.map((name, index) => [name, index < colors ? 1 + index : 0]));
        return sketchLevel(
          { ...sketch, portalsIn: numbered(0), portalsOut: numbered(1) },
          { ...endless, solidBlanks, weights, moveLimit: 12 },
        );
      });
  });
