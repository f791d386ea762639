import { CLEAR, Palette } from './palette.ts';
import type { TileSample } from './tile-sample.ts';

/** The `Palette.misfit` from which pixels are of another terrain. */
const UNLIKE = 1;
// These bound the work on a picture that is no tile sheet at all.
const MOST_TERRAINS = 32;
const MOST_TILES_TRIED = 1024;

/** The sheet's terrains that the designer did not pick. Without them, dark earth would be mistaken for earth. */
export class OtherTerrains {
  private readonly palettes: Palette[] = [];
  private tried = 0;

  constructor(private readonly wanted: readonly Palette[]) {}

  /** Records the tile as a new terrain if it is plain and unlike all known terrains. */
  consider({ corners, all }: TileSample): void {
    if (this.palettes.length === MOST_TERRAINS || this.tried === MOST_TILES_TRIED || all.includes(CLEAR)) return;
    const isKnown = (palette: Palette): boolean => corners.some((colors) => palette.misfit(colors) < UNLIKE);
    if (this.wanted.some(isKnown) || this.palettes.some(isKnown)) return;
    this.tried++;
    const palette = new Palette(all);
    const isPlain = corners.every((corner) => new Palette(corner).surpriseAt(all) - palette.usual < UNLIKE);
    if (isPlain) this.palettes.push(palette);
  }

  /** Whether one of these terrains matches the pixels with less than this `surprise`. */
  fitBetter(colors: Int32Array, surprise: number): boolean {
    return this.palettes.some((palette) => palette.surpriseAt(colors) < surprise);
  }
}
