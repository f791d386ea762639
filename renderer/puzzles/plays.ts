import type { KindPlays } from '../play/contract.ts';
import { linkPlay } from './link/PlayView.tsx';
import { match3Play } from './match3/PlayView.tsx';
import { minesPlay } from './mines/PlayView.tsx';
import { scriptedPlay } from './scripted/PlayView.tsx';
import { terrainPlay } from './terrain/PlayView.tsx';
import { xiangqiPlay } from './xiangqi/PlayView.tsx';

/** Separate from the registry of editor parts, so that the playable pack does not include those. */
export const kindPlays: KindPlays = {
  match3: match3Play,
  link: linkPlay,
  mines: minesPlay,
  xiangqi: xiangqiPlay,
  terrain: terrainPlay,
  scripted: scriptedPlay,
};
