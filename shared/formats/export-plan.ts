import { InputError, withinAsync } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { inSeries } from '../message-lists.ts';
import { english, msg, type Localizable } from '../messages.ts';
import type { Level, Pack } from '../pack/model.ts';
import { withPlanning } from '../pack/planning.ts';
import { withoutPrivateParts } from '../pack/private-parts.ts';
import { groupOf, levelsInOrder, originalOf } from '../pack/variants.ts';
import { checkLevel } from '../puzzles/analyze.ts';
import type { ExportContext, Exporter, ExportFile } from '../puzzles/file-format.ts';
import { contextIn } from '../puzzles/linked-levels.ts';
import type { PlayOptions } from '../puzzles/play-options.ts';
import { kindOf } from '../puzzles/registry.ts';
import { requireDistinctFiles, safeFileName } from './file-names.ts';

const NAMED_REFUSALS = 5;

export interface ExportOptions {
  format: string;
  /** The whole pack by default, without its variants. */
  levelIds?: readonly string[];
  /** From above 0 to 1, which is the default. */
  scale?: number;
  /** Writes a level with a random layout as the fixed layout that its seed gives. */
  deal?: boolean;
  /** For the playable pack. */
  play?: PlayOptions;
}

export interface LevelNote {
  id: string;
  name: string;
  message: Localizable;
}

/** What an export writes and what it cannot, as plain data. */
export interface ExportSummary {
  /** File names. Empty if the format holds none of the levels. */
  files: string[];
  /** How many levels are written. */
  levels: number;
  /** Levels that the format cannot hold, which are not written. */
  refused: LevelNote[];
  /** Levels that are written without something; the message lists what. */
  omitted: LevelNote[];
  /** Levels that are written although an error prevents play. */
  invalid: LevelNote[];
  /** The ids of the variants that an export of the whole pack leaves out, if there are any. */
  variants?: string[];
  /** The names that a format script asked for, and that are not safe as they are. */
  renamed?: string[];
}

export interface ExportPlan {
  summary: ExportSummary;
  files: ExportFile[];
}

/** What an exporter needs from the program that runs it. */
export type ExportHost = Omit<ExportContext, 'pack' | 'allLevels' | 'scale' | 'play'>;

/** Decides what an export writes, without building the files yet. */
export function planExport(
  exporter: Exporter,
  designed: Pack,
  { levelIds, scale = 1, deal, play }: Omit<ExportOptions, 'format'>,
  host: ExportHost,
): ExportPlan {
  if (!(scale > 0 && scale <= 1))
    throw new InputError(msg('the scale must be above 0 and at most 1, not {scale}', { scale }));
  const pack = withoutPrivateParts(designed);
  const named = levelIds ? levelsWithIds(pack, levelIds) : levelsInOrder(pack.levels);
  const variants = levelIds ? [] : pack.levels.filter((level) => originalOf(pack.levels, level)).map(({ id }) => id);
  const chosen = deal ? named.map((level) => kindOf(level).deals?.dealt(level) ?? level) : named;
  const refused = notesOn(chosen, (level) => exporter.refusal?.(level, pack) ?? unknownKindRefusal(level));
  const refusedIds = new Set(refused.map(({ id }) => id));
  const levels = chosen.filter(({ id }) => !refusedIds.has(id));

  const written = { ...pack, levels: levels.map((level) => asOwnLevel(pack, level)) };
  const wanted =
    levels.length > 0 ? exporter.files({ ...host, pack: written, allLevels: pack.levels, scale, play }) : [];
  requireDistinctFiles(wanted.map(({ name }) => name));
  const files = wanted.map((file): ExportFile => ({
    name: safeFileName(file.name),
    bytes: (progress) => withinAsync(file.name, () => file.bytes(progress)),
  }));

  const problemsOf = memoize((level: Level) => checkLevel(level, contextIn(pack, level)));
  const firstError = (level: Level): Localizable | undefined =>
    problemsOf(level).find(({ severity }) => severity === 'error')?.message;
  const summary = {
    files: files.map(({ name }) => name),
    levels: levels.length,
    refused,
    omitted: notesOn(levels, (level) => {
      const lacksTiles = problemsOf(level).some(({ code }) => code === 'missing-tile');
      const things = [
        ...(exporter.omits?.(level) ?? []),
        ...(lacksTiles ? [msg('the tiles that its tileset lacks')] : []),
      ];
      return things.length > 0 ? msg('{things}', { things }) : null;
    }),
    invalid: notesOn(levels, firstError),
    ...(variants.length > 0 && { variants }),
    ...(exporter.reportsNames && {
      renamed: wanted.map(({ name }) => name).filter((name) => name !== safeFileName(name)),
    }),
  };
  return { summary, files };
}

/** A variant that is exported is a level like any other. */
function asOwnLevel({ levels }: Pack, level: Level): Level {
  if (level.variantOf === undefined) return level;
  return withPlanning(level, { variantOf: undefined, group: groupOf(levels, level) });
}

/** One line for each thing that an export's user should know. */
export function exportWarnings({ refused, omitted, invalid, renamed = [], variants }: ExportSummary): Localizable[] {
  return [
    ...renamed.map((name) =>
      msg('"{name}" is written as {file}, as an export has plain files in one folder', {
        name,
        file: safeFileName(name),
      }),
    ),
    ...refused.map(({ id, message }) => msg('level {id} is not written: {message}', { id, message })),
    ...omitted.map(({ id, message }) => msg('level {id} is written without: {message}', { id, message })),
    ...invalid.map(({ id, message }) => msg('level {id} has an error: {message}', { id, message })),
    ...(variants ? [describeVariants(variants)] : []),
  ];
}

function describeVariants(ids: readonly string[]): Localizable {
  return msg(
    '{n, plural, one {# variant is not written, as it was not chosen} other {# variants are not written, as they were not chosen}}: {ids}',
    { n: ids.length, ids: ids.length > NAMED_REFUSALS ? [...ids.slice(0, NAMED_REFUSALS), '…'] : ids },
  );
}

export function requireSomethingToWrite({ files, refused }: ExportSummary, format: string): void {
  if (files.length > 0) return;
  if (refused.length === 0) throw new InputError(msg('there are no levels to export'));
  const lines = distinctFirst(refused)
    .slice(0, NAMED_REFUSALS)
    .map(({ id, message }) => msg('{id} ({message})', { id, message }));
  if (refused.length > lines.length) {
    lines.push(msg('and {n, plural, one {# more level} other {# more levels}}', { n: refused.length - lines.length }));
  }
  throw new InputError(msg('{format} can hold none of these levels: {reasons}', { format, reasons: inSeries(lines) }));
}

/** The first level with each reason comes before the others, so that a common reason does not hide a rare one. */
function distinctFirst(notes: readonly LevelNote[]): LevelNote[] {
  const reasons = new Set<string>();
  const firsts = notes.filter(({ message }) => !reasons.has(english(message)) && reasons.add(english(message)));
  return [...new Set([...firsts, ...notes])];
}

function unknownKindRefusal({ kind, unread }: Level): Localizable | undefined {
  return unread && msg('this version of Tilewright does not know the kind "{kind}"', { kind });
}

function levelsWithIds(pack: Pack, ids: readonly string[]): Level[] {
  const known = new Set(pack.levels.map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined) throw new InputError(msg('the pack has no level with the id "{unknown}"', { unknown }));
  const wanted = new Set(ids);
  return pack.levels.filter(({ id }) => wanted.has(id));
}

function notesOn(levels: readonly Level[], describe: (level: Level) => Localizable | null | undefined): LevelNote[] {
  return levels.flatMap((level) => {
    const message = describe(level);
    return message ? [{ id: level.id, name: level.name, message }] : [];
  });
}
