import { CLEAR, Palette } from './palette.ts';
import type { TileSample } from './tile-sample.ts';

/** The `Palette.misfit` from which pixels are of another terrain. */
const UNLIKE = 1;
// These bound the work on a picture that is no tile sheet at all.
const MOST_TERRAINS = 32;
const MOST_TILES_TRIED = 1024;

/** The terrains on a sheet that were not asked for. Without them, dark earth would pass for earth. */
export class OtherTerrains {
  private readonly palettes: Palette[] = [];
  private tried = 0;

  constructor(private readonly wanted: readonly Palette[]) {}

  /** Takes the tile for a new terrain if it is plain, and unlike all that are known. */
  consider({ corners, all }: TileSample): void {
    if (this.palettes.length === MOST_TERRAINS || this.tried === MOST_TILES_TRIED || all.includes(CLEAR)) return;
    const isKnown = (palette: Palette): boolean => corners.some((colors) => palette.misfit(colors) < UNLIKE);
    if (this.wanted.some(isKnown) || this.palettes.some(isKnown)) return;
    this.tried++;
    const palette = new Palette(all);
    const isPlain = corners.every((corner) => new Palette(corner).surpriseAt(all) - palette.usual < UNLIKE);
    if (isPlain) this.palettes.push(palette);
  }

  /** Whether the pixels are less than so surprising in one of these terrains. */
  fitBetter(colors: Int32Array, surprise: number): boolean {
    return this.palettes.some((palette) => palette.surpriseAt(colors) < surprise);
  }
}
