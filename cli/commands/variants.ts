import { Option, type Command } from 'commander';
import { randomInt } from 'node:crypto';
import { InputError } from '../../shared/errors.ts';
import { msg, t, translate, type Message } from '../../shared/messages.ts';
import { PackDocument } from '../../shared/pack/document.ts';
import { isAmong, removeLevels } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import {
  addVariants,
  attachVariant,
  detachVariant,
  promoteVariant,
  requireVariant,
} from '../../shared/pack/variant-edits.ts';
import { levelsInOrder, originalOf, variantsOf } from '../../shared/pack/variants.ts';
import { layoutOf } from '../../shared/planning/layout.ts';
import { likeness } from '../../shared/planning/likeness.ts';
import { shownIn, type TableSource } from '../../shared/planning/table/column.ts';
import { columnsFor } from '../../shared/planning/table/columns.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { packArgument } from '../arguments.ts';
import { inColumns, printLines } from '../output.ts';
import { analyseLevels } from './analyse-levels.ts';
import { packSaver, saveOptions, type SaveFlags } from './change-pack.ts';
import { openPack } from './open-pack.ts';

const actions = ['add', 'of', 'promote', 'detach', 'remove'] as const;

interface VariantFlags extends SaveFlags, Partial<Record<Exclude<(typeof actions)[number], 'of'>, boolean>> {
  of?: string;
}

/** They differ between any two levels. */
const UNCOMPARED = ['position', 'uid', 'variantOf'];

export function addVariantsCommand(program: Command): void {
  const action = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    return option.conflicts(actions.filter((other) => other !== option.name()));
  };
  const command = program
    .command('variants')
    .description(t('list the variants, compare a level with its own, or make and promote one'))
    .addArgument(packArgument())
    .argument('[id]', t('a level or a variant, to compare or to change'))
    .addOption(action('--add', t('copy it as a new variant')))
    .addOption(action('--of <id>', t('make it a variant of this level')))
    .addOption(action('--promote', t('make this variant the level, and keep the level as a variant')))
    .addOption(action('--detach', t('make this variant a level of its own')))
    .addOption(action('--remove', t('delete this variant')))
    .action(run);
  for (const option of saveOptions()) command.addOption(option);
}

async function run(path: string, id: string | undefined, flags: VariantFlags): Promise<void> {
  const pack = openPack(path, [id ?? [], flags.of ?? []].flat());
  const level = pack.levels.find(isAmong(id === undefined ? [] : [id]));
  if (actions.every((name) => flags[name] === undefined)) return level ? compare(pack, level) : list(pack);
  if (!level) throw new InputError(msg('give the id of the level or the variant that is to change'));

  const save = packSaver(path, flags);
  const document = new PackDocument(pack, { kinds, seed: randomInt(2 ** 32) });
  const summary = document.transact('', (edit) => change(edit, level.id, flags));
  await save(document.pack);
  printLines([flags.dryRun ? msg('{summary}; nothing was written', { summary }) : summary]);
}

function change(edit: PackEdit, id: string, { add, of, promote, detach }: VariantFlags): Message {
  if (add) return msg('Added the variant {id}', { id: addVariants(edit, [id])[0] });
  if (promote) return msg('{level} and its variant {id} have changed places', { level: promoteVariant(edit, id), id });
  if (of !== undefined) {
    attachVariant(edit, id, of);
    return msg('{id} is now a variant of {level}', { id, level: of });
  }
  if (detach) {
    detachVariant(edit, id);
    return msg('{id} is now a level of its own', { id });
  }
  requireVariant(edit.pack.levels, id);
  removeLevels(edit, [id]);
  return msg('Deleted the variant {id}', { id });
}

function list({ levels }: Pack): void {
  const rows = levelsInOrder(levels).flatMap((level) => {
    const ids = variantsOf(levels, level).map(({ id }) => id);
    return ids.length > 0 ? [[level.id, ids.join(', ')]] : [];
  });
  printLines(rows.length > 0 ? inColumns(rows) : [msg('The pack has no variants')]);
}

/** A column for the level and one for each variant, with the rows in which they differ. */
async function compare(pack: Pack, given: Level): Promise<void> {
  const original = originalOf(pack.levels, given) ?? given;
  const levels = [original, ...variantsOf(pack.levels, original)];
  if (levels.length === 1) return printLines([msg('{id} has no variants', { id: given.id })]);
  const reports = await analyseLevels(pack, levels);
  const source: TableSource = { pack, reportOf: (level) => reports[levels.indexOf(level)] };
  const rows = columnsFor(pack, levels)
    .filter(({ name }) => !UNCOMPARED.includes(name))
    .map((column) => [column.name, ...levels.map((level) => translate(shownIn(column, level, source)))])
    .filter(([name, ...values]) => name === 'verdict' || new Set(values).size > 1);
  const layouts = levels.map((level) => layoutOf(level, pack));
  const alike = layouts.map((layout) => t('{share, number, percent}', { share: likeness(layouts[0], layout) }));
  printLines(inColumns([...rows, ['likeness', ...alike]]));
}
