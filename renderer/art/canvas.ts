import type { Bitmap } from '../../shared/draw/scene.ts';

export function toImageData({ data, width, height }: Bitmap): ImageData {
  return new ImageData(data, width, height);
}

export function contextOf(
  canvas: OffscreenCanvas,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('There is no memory for another canvas');
  return context;
}

/** The garbage collector does not see how much memory a canvas uses, so its pixels are released explicitly. */
export function releaseCanvases(holders: Iterable<{ canvas: OffscreenCanvas | null }>): void {
  for (const { canvas } of holders) if (canvas) canvas.width = 0;
}

const canvases = new WeakMap<Bitmap, OffscreenCanvas>();

/** A bitmap as something that Konva can draw. */
export function canvasOf(bitmap: Bitmap): OffscreenCanvas {
  let canvas = canvases.get(bitmap);
  if (!canvas) {
    canvases.set(bitmap, (canvas = new OffscreenCanvas(bitmap.width, bitmap.height)));
    contextOf(canvas).putImageData(toImageData(bitmap), 0, 0);
  }
  return canvas;
}

export async function decodeImage(file: Blob): Promise<Bitmap> {
  const image = await createImageBitmap(file, { colorSpaceConversion: 'none' });
  const { width, height } = image;
  const context = contextOf(new OffscreenCanvas(width, height), { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  image.close();
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
