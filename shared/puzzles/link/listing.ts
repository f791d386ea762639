import { spriteTile } from '../../draw/scene.ts';
import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { bytePlane } from '../../pack/plane.ts';
import { numbersMeant } from '../../typed-values.ts';
import {
  choiceColumn,
  fieldsOf,
  numberColumn,
  switchColumn,
  wholeNumbers,
  type Listing,
  type RuleColumn,
} from '../listing.ts';
import type { LinkReport } from './analysis.ts';
import { tilesByPicture } from './board.ts';
import { filledBoard } from './deal.ts';
import { gravityNames, linkLimits, MAX_PICTURE, WALLS, type LinkLevel, type LinkSettings } from './level.ts';
import { BUILT_IN_PICTURES, linkArt, pictureId, pictureName } from './pictures.ts';

const field = fieldsOf<LinkSettings>();
const dealtPictures = numberColumn(
  field('fillPictures', msg('Pictures // how many different ones')),
  wholeNumbers(0, MAX_PICTURE),
);

const pictureCountOf = (level: LinkLevel): number =>
  level.settings.deal === 'fixed' ? tilesByPicture(filledBoard(level)).size : level.settings.fillPictures;

const pictures: RuleColumn<LinkSettings> = {
  ...dealtPictures,
  read: (level) => String(pictureCountOf(level)),
  write(level, text) {
    if (level.settings.deal !== 'fixed') return dealtPictures.write(level, text);
    if (numbersMeant(text).includes(pictureCountOf(level))) return level.settings;
    throw new InputError(msg('its pictures are painted; make its deal shuffled to set their number'));
  },
};

const rules = [
  choiceColumn(field('deal', msg('Deal')), { fixed: msg('Fixed'), shuffled: msg('Shuffled') }),
  pictures,
  choiceColumn(field('gravity', msg('Gravity')), gravityNames),
  numberColumn(field('timeLimit', msg('Time limit (s)')), wholeNumbers(0, linkLimits.timeLimit)),
  numberColumn(field('hints', msg('Hints')), wholeNumbers(0, linkLimits.hints)),
  numberColumn(field('shuffles', msg('Shuffles')), wholeNumbers(0, linkLimits.shuffles)),
  switchColumn(field('margin', msg('Margin // around a link board'))),
];

const wall = { id: 'wall', label: msg('Wall'), tile: spriteTile(linkArt.wall) };

export const linkListing: Listing<LinkSettings, LinkReport> = {
  rules: () => rules,
  rates: [
    {
      name: 'randomBot',
      label: msg('Random bot'),
      read: ({ randomClearRate }) => randomClearRate,
      games: ({ runs }) => runs,
    },
  ],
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
