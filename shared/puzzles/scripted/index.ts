import { z } from 'zod';
import { validate } from '../../json.ts';
import { msg } from '../../messages.ts';
import type { ScriptMove } from '../../sandbox/script-types.ts';
import { boardExportFields } from '../board/mask.ts';
import type { PlayableKind } from '../contract.ts';
import { boardFields, readSize, type FieldReader } from '../exported-fields.ts';
import { scriptedAnalysis, type ScriptedReport } from './analysis.ts';
import { buildLevel, contentSchema } from './build-level.ts';
import { checkScripted } from './check.ts';
import { scriptedEditing } from './editing.ts';
import { findGame, gamesIn, hasRules } from './game.ts';
import { scriptedGeneration } from './generation/index.ts';
import { canonicalSettings, gameOf, levelData, scriptedFormat, startingLevel, type ScriptedSettings } from './level.ts';
import { scriptedListing } from './listing.ts';
import { pictureOf } from './pictures.ts';
import { scriptedRules, type ScriptedState } from './rules.ts';
import { asBoard, scriptedScene } from './scene.ts';
import { scriptedTargeting } from './targeting.ts';
import { legendTextExporter } from './text.ts';

export type { ScriptedReport, ScriptedSettings, ScriptedState };

const fieldsSchema = z.object({
  ...boardFields,
  kind: z.string(),
  pieces: contentSchema.shape.pieces,
  rules: contentSchema.shape.settings,
});

const fieldReader: FieldReader<ScriptedSettings> = {
  names: ['mask', 'borders', 'pieces'],
  read(fields, context) {
    const { kind, mask, skin, pieces, rules } = validate(fieldsSchema, fields);
    const [game] = gamesIn(context).filter(({ data }) => data.outline.name === kind);
    const { settings, ...initial } = startingLevel(game);
    const size = readSize({ name: kind, size: { ...scriptedFormat.size, initial } }, fields, { mask });
    const level = buildLevel(
      game,
      { pieces, mask, settings: rules },
      { ...size, settings: { ...settings, ...(skin && { skin }) } },
    );
    return { level, definitions: [game] };
  },
};

/** The one kind behind every game that a pack defines, with a script or without. */
export const scripted: PlayableKind<ScriptedSettings, ScriptedState, ScriptMove, never, ScriptedReport> = {
  ...scriptedFormat,
  label: msg('Own game'),
  description: msg('Your own pieces and rules.'),
  editing: scriptedEditing,
  scene: scriptedScene,
  check: checkScripted,
  canonicalSettings,
  rules: scriptedRules,
  analysis: scriptedAnalysis,
  listing: scriptedListing,
  generation: scriptedGeneration,
  targeting: scriptedTargeting,
  exporters: [legendTextExporter],
  skinOf: ({ settings }) => settings.skin,
  fieldReader,

  identify(settings, context) {
    const game = findGame(settings.game, context);
    return game && { name: game.data.outline.name, label: game.name, hasRules: hasRules(game) };
  },
  exportFields(level, context) {
    const outline = gameOf(level, context)?.data.outline;
    if (!outline) return {};
    const { pieces, settings } = levelData(level, outline);
    return { ...(outline.board && boardExportFields(asBoard(level))), pieces, rules: settings };
  },
  playArt(level, context) {
    const game = gameOf(level, context)?.data;
    return game?.outline.pieces.map(({ name }) => pictureOf(game, name)) ?? [];
  },
};
