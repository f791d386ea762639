import { msg } from '../../messages.ts';
import { checkSkin } from '../board/check.ts';
import { boardExportFields, boardSkin, defaultBoardSettings } from '../board/mask.ts';
import type { PlayableKind } from '../contract.ts';
import { linkAnalysis, type LinkReport } from './analysis.ts';
import { tilesByPicture } from './board.ts';
import { linkEditing } from './brushes.ts';
import { cellsOf } from './cells.ts';
import { checkLink } from './check.ts';
import { filledBoard } from './deal.ts';
import { linkFieldReader } from './field-reader.ts';
import { linkGeneration } from './generation/index.ts';
import { linkFormat, MAX_PICTURE, PICTURES, type LinkLevel, type LinkSettings } from './level.ts';
import { linkListing } from './listing.ts';
import { linkArt, pictureId, pictureName } from './pictures.ts';
import { plistExporter, plistImporter } from './plist.ts';
import { linkRules } from './rules.ts';
import { linkScene } from './scene.ts';
import type { LinkEvent, LinkMove, LinkState } from './state.ts';
import { linkTargeting } from './targeting.ts';
import { linkText } from './text.ts';

export { linkCellAt } from './state.ts';
export type { LinkEvent, LinkLevel, LinkMove, LinkReport, LinkSettings, LinkState };

export const link: PlayableKind<LinkSettings, LinkState, LinkMove, LinkEvent, LinkReport> = {
  ...linkFormat,
  label: msg('Link'),
  description: msg('Clear pairs of pictures that a path with at most two turns can join.'),
  editing: linkEditing,
  scene: linkScene,
  skinOf: boardSkin,
  check: (level, context) => [...checkLink(level), ...checkSkin(level, context)],
  canonicalSettings: (settings) => ({
    ...settings,
    ...defaultBoardSettings,
    ...(settings.deal === 'fixed' && { fillPictures: 0 }),
  }),
  rules: linkRules,
  analysis: linkAnalysis,
  listing: linkListing,
  targeting: linkTargeting,
  generation: linkGeneration,
  text: linkText,
  comparing: {
    // A shuffled deal keeps only which cells have a tile. One that fills the board does not even keep that.
    nameOf: ({ settings: { deal, fillPictures } }, plane) =>
      plane !== PICTURES || deal === 'fixed' ? undefined : fillPictures > 0 ? null : 'tile',
  },
  importers: [plistImporter],
  exporters: [plistExporter],
  fieldReader: linkFieldReader,
  exportFields(level) {
    const { deal, gravity, margin, timeLimit, hints, shuffles } = level.settings;
    const rules = { deal, gravity, margin, timeLimit, hints, shuffles };
    return { ...boardExportFields(level), cells: cellsOf(level), rules };
  },
  playArt: (level) => [linkArt.tile, ...[...tilesByPicture(filledBoard(level)).keys()].map(pictureId)],
  pictures: Array.from({ length: MAX_PICTURE }, (_, index) => ({
    id: pictureId(index + 1),
    label: pictureName(index + 1),
  })),
};
