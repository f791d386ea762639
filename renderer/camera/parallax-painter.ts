import { shallowEqual } from 'fast-equals';
import type { Compositor } from '../../shared/draw/compositor.ts';
import type { Scene, TileLayer } from '../../shared/draw/scene.ts';
import type { Point, Rect } from '../../shared/grid/grid.ts';
import { fillCells, type Projection } from './projection.ts';
import { RepeatPainter, repeats } from './repeat-painter.ts';
import { ScenePainter, type PaintOptions } from './scene-painter.ts';

const WITH_THE_MAP: Point = { x: 1, y: 1 };

/** Neighbouring layers that move at one speed. A layer that repeats is a band of its own. */
interface Band {
  parallax: Point;
  layers: TileLayer[];
}

/** Paints a scene's background and then its layers. Each band has a cache of its own, so that scrolling only moves it. */
export class ParallaxPainter {
  private bands: (Band & { painter: ScenePainter; repeater: RepeatPainter; compositor: Compositor })[] = [];

  constructor(private scene: Scene) {}

  /** As `ScenePainter.show`. With parallax, it cannot say where the changes will be on the screen. */
  show(scene: Scene, compositor: Compositor, changed?: readonly Rect[]): Rect[] | undefined {
    const before = this.bands;
    this.scene = scene;
    let areas: Rect[] | undefined;
    this.bands = bandsOf(scene).map((band, index) => {
      const part = { ...scene, layers: band.layers };
      const painter = before.at(index)?.painter ?? new ScenePainter(part, compositor);
      areas = painter.show(part, compositor, changed);
      return { ...band, painter, repeater: before.at(index)?.repeater ?? new RepeatPainter(), compositor };
    });
    for (const { painter } of before.slice(this.bands.length)) painter.release();
    const [first, second] = this.bands;
    const isFlat = first && !second && shallowEqual(first.parallax, WITH_THE_MAP) && !repeats(first.layers[0]);
    return isFlat && before.length === 1 ? areas : undefined;
  }

  release(): void {
    for (const { painter } of this.bands) painter.release();
  }

  /** As `ScenePainter.paint`. A band with a layer whose id is in `steady` stays in its own place. */
  paint(
    context: CanvasRenderingContext2D,
    projection: Projection,
    options: PaintOptions,
    steady: readonly string[] = [],
  ): number {
    const { background, bounds, cell, parallaxOrigin = { x: 0, y: 0 } } = this.scene;
    if (background) {
      context.fillStyle = background;
      fillCells(context, bounds, projection);
    }
    const fromOrigin = {
      x: context.canvas.width / 2 - projection.x - (parallaxOrigin.x / cell.width) * projection.width,
      y: context.canvas.height / 2 - projection.y - (parallaxOrigin.y / cell.height) * projection.height,
    };
    const waits = this.bands.map(({ parallax, layers, painter, repeater, compositor }) => {
      const speed = layers.some(({ id = '' }) => steady.includes(id)) ? WITH_THE_MAP : parallax;
      const x = projection.x + Math.round(fromOrigin.x * (1 - speed.x));
      const y = projection.y + Math.round(fromOrigin.y * (1 - speed.y));
      if (!repeats(layers[0])) return painter.paint(context, { ...projection, x, y }, options);
      return repeater.paint(context, { ...projection, x, y }, this.scene, layers[0], compositor) ? Infinity : 0;
    });
    return Math.min(...waits);
  }
}

function bandsOf({ layers }: Scene): Band[] {
  const bands: Band[] = [];
  for (const layer of layers) {
    const { parallax = WITH_THE_MAP } = layer;
    const last = bands.at(-1);
    const isAsFast = last?.parallax.x === parallax.x && last.parallax.y === parallax.y;
    if (isAsFast && !repeats(layer) && !repeats(last.layers[0])) last.layers.push(layer);
    else bands.push({ parallax, layers: [layer] });
  }
  return bands;
}
