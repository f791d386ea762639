import { spriteTile } from '../../draw/scene.ts';
import { msg } from '../../messages.ts';
import { bytePlane } from '../../pack/plane.ts';
import { choiceColumn, fieldsOf, numberColumn, switchColumn, wholeNumbers, type Listing } from '../listing.ts';
import type { LinkReport } from './analysis.ts';
import { tilesByPicture } from './board.ts';
import { filledBoard } from './deal.ts';
import { gravityNames, linkLimits, MAX_PICTURE, WALLS, type LinkSettings } from './level.ts';
import { BUILT_IN_PICTURES, linkArt, pictureId, pictureName } from './pictures.ts';

const field = fieldsOf<LinkSettings>();

const rules = [
  choiceColumn(field('deal', msg('Deal')), { fixed: msg('Fixed'), shuffled: msg('Shuffled') }),
  numberColumn(field('fillPictures', msg('Fill pictures')), wholeNumbers(0, MAX_PICTURE)),
  choiceColumn(field('gravity', msg('Gravity')), gravityNames),
  numberColumn(field('timeLimit', msg('Time limit (s)')), wholeNumbers(0, linkLimits.timeLimit)),
  numberColumn(field('hints', msg('Hints')), wholeNumbers(0, linkLimits.hints)),
  numberColumn(field('shuffles', msg('Shuffles')), wholeNumbers(0, linkLimits.shuffles)),
  switchColumn(field('margin', msg('Margin'))),
];

const wall = { id: 'wall', label: msg('Wall'), tile: spriteTile(linkArt.wall) };

export const linkListing: Listing<LinkSettings, LinkReport> = {
  rules: () => rules,
  rates: [{ name: 'randomBot', label: msg('Random bot'), read: ({ randomClearRate }) => randomClearRate }],
  pieces: (level) => [
    ...(bytePlane(level, WALLS).cells.some(Boolean) ? [wall] : []),
    ...[...tilesByPicture(filledBoard(level)).keys()]
      .sort((a, b) => a - b)
      .map((picture) => ({
        id: pictureId(picture),
        label: pictureName(picture),
        tile: picture <= BUILT_IN_PICTURES ? spriteTile(pictureId(picture)) : undefined,
      })),
  ],
};
