import type { Bitmap } from '../../shared/draw/scene.ts';
import { decodeImage } from './canvas.ts';

const urls = import.meta.glob<string>('../../assets/art/**/*.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

function idOf(path: string): string {
  return path.replace(/^.*\/assets\/art\/|\.png$/g, '');
}

export const builtInIds: ReadonlySet<string> = new Set(Object.keys(urls).map(idOf));

export async function loadBuiltInArt(): Promise<Map<string, Bitmap>> {
  const entries = Object.entries(urls).map(async ([path, url]) => {
    const response = await fetch(url);
    return [idOf(path), await decodeImage(await response.blob())] as const;
  });
  return new Map(await Promise.all(entries));
}
