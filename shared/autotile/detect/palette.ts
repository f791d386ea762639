/** Colours this far apart, in steps of one channel, begin to count as different. */
const NEAR = 10;
/** Stands for every pixel that is mostly transparent. */
export const CLEAR = -1;
/** How far a transparent pixel is from every colour. */
const CLEAR_DISTANCE = 200;

/** A pixel's colour without its alpha and its lowest bits, which no one sees. */
export function colorOf(pixel: number): number {
  return pixel >>> 24 < 128 ? CLEAR : pixel & 0xfcfcfc;
}

export function colorDistance(a: number, b: number): number {
  return Math.sqrt(squaredDistance(a, b));
}

function squaredDistance(a: number, b: number): number {
  if (a === b) return 0;
  if (a === CLEAR || b === CLEAR) return CLEAR_DISTANCE * CLEAR_DISTANCE;
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a >> 16) - (b >> 16);
  return red * red + green * green + blue * blue;
}

/** Painted art has hundreds of shades in one tile. Similar ones are merged until at most this many are left. */
const MOST_SHADES = 64;
const SHADE_MASKS = [0xfcfcfc, 0xf8f8f8, 0xf0f0f0, 0xe0e0e0, 0xc0c0c0];

interface Share {
  color: number;
  share: number;
}

function sharesOf(colors: Int32Array): Share[] {
  const shades = new Map<number, Share>();
  for (const mask of SHADE_MASKS) {
    shades.clear();
    for (const color of colors) {
      const key = color === CLEAR ? CLEAR : color & mask;
      const shade = shades.get(key) ?? { color, share: 0 };
      shade.share += 1 / colors.length;
      shades.set(key, shade);
    }
    if (shades.size <= MOST_SHADES) break;
  }
  return [...shades.values()];
}

/** The colours of a terrain, and how common each is. */
export class Palette {
  /** The `surpriseAt` of the terrain's own pixels. It is 0 for a flat colour, and higher for a busy texture. */
  readonly usual: number;
  private readonly shares: Share[];
  private readonly surprises = new Map<number, number>();

  constructor(colors: Int32Array) {
    this.shares = sharesOf(colors);
    this.usual = this.surpriseAt(colors);
  }

  /** How much less likely these pixels are than the terrain's own. */
  misfit(colors: Int32Array): number {
    return this.surpriseAt(colors) - this.usual;
  }

  /** The mean negative log likelihood of these pixels. */
  surpriseAt(colors: Int32Array): number {
    let sum = 0;
    for (const color of colors) sum += this.surprise(color);
    return sum / colors.length;
  }

  /** A kernel density with a long tail, so that a new shade is nearest to the terrain that it resembles. */
  private surprise(color: number): number {
    let surprise = this.surprises.get(color);
    if (surprise === undefined) {
      let density = 0;
      for (const own of this.shares) {
        const spread = 1 + squaredDistance(color, own.color) / (NEAR * NEAR);
        density += own.share / (spread * spread);
      }
      this.surprises.set(color, (surprise = -Math.log(density)));
    }
    return surprise;
  }
}
