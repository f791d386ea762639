import { decodeImage } from './canvas.ts';
import { setArt } from './store.ts';

const urls = import.meta.glob<string>('../../assets/art/**/*.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export async function loadBuiltInArt(): Promise<void> {
  const entries = Object.entries(urls).map(async ([path, url]) => {
    const response = await fetch(url);
    return [path.replace(/^.*\/assets\/art\/|\.png$/g, ''), await decodeImage(await response.blob())] as const;
  });
  setArt({ builtIn: new Map(await Promise.all(entries)) });
}
