import { createRequire } from 'node:module';
import { dirname, join } from '../../shared/paths.ts';

// The package finds itself by name, which works alike from the source, from dist/ and inside the packaged app.
const root = dirname(createRequire(import.meta.url).resolve('tilewright/package.json'));

/** Where the files that ship with Tilewright are. */
export const resources = {
  root,
  /** Holds `GROUP/NAME.png` for each built-in picture. */
  art: join(root, 'assets/art'),
  icon: join(root, 'assets/icon.png'),
  /** Holds `LANGUAGE.po` for each language. */
  locales: join(root, 'locales'),
  notationFont: join(root, 'assets/fonts/xiangqi-notation.otf'),
  samplePack: join(root, 'assets/samples/sample.tilepack'),
  /** The playable pack's page, without its data. */
  playerPage: join(root, 'out/player/index.html'),
  /** The same with QuickJS, for scripted games. */
  scriptPlayerPage: join(root, 'out/player-with-scripts/index.html'),
  editorPages: join(root, 'out/renderer'),
  preload: join(root, 'out/preload/index.cjs'),
} as const;
