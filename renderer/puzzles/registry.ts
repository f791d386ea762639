import type { KindUi } from '../session/kind-ui.ts';
import { link } from './link/index.ts';
import { match3 } from './match3/index.ts';
import { mines } from './mines/index.ts';
import { scripted } from './scripted/index.ts';
import { terrain } from './terrain/index.ts';
import { xiangqi } from './xiangqi/index.ts';

export const kindUis: Readonly<Record<string, KindUi>> = { match3, link, mines, xiangqi, terrain, scripted };
