import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Rect } from '../../../shared/grid/grid.ts';
import { t } from '../../../shared/messages.ts';
import { MAX_SERIES } from '../../../shared/planning/generate/series.ts';
import type { Range } from '../../../shared/puzzles/recipe.ts';
import { levelOption, parsePath, wholeNumber } from '../../arguments.ts';

export interface GenerateFlags {
  output?: string;
  kind?: string;
  game?: string;
  like?: string;
  level?: string[];
  count?: number;
  difficulty?: Range;
  sawTooth?: number;
  seed?: number;
  group?: string;
  recipe?: string;
  printRecipe?: boolean;
  vary?: string;
  lock?: Rect[];
  asVariants?: boolean;
  add?: boolean;
  force?: boolean;
  workers?: number;
}

export function withGenerateFlags(command: Command): Command {
  return command
    .usage('-o PACK (--kind KIND | --game SCRIPT | --like PACK) --count N --difficulty FROM:TO [options]')
    .option('-o, --output <pack>', t('the .tilepack to write'), parsePath)
    .addOption(new Option('--kind <kind>', t('the kind of level, such as match3')).conflicts(['game', 'like']))
    .addOption(new Option('--game <script>', t('the game script whose levels to make')).conflicts('like'))
    .option('--like <pack>', t('make levels like those of this pack'), parsePath)
    .addOption(levelOption().conflicts('vary'))
    .option('--count <n>', t('how many levels to make'), wholeNumber(1, MAX_SERIES))
    .option('--difficulty <from:to>', t('the first and the last target, each from 0 to 1'), parseDifficulty)
    .option(
      '--saw-tooth <n>',
      t('ease off after every n levels, instead of climbing evenly'),
      wholeNumber(2, MAX_SERIES),
    )
    .option('--seed <n>', t('the same seed gives the same levels'), wholeNumber(0, 2 ** 32 - 1))
    .option('--group <name>', t('the group of the new levels, such as an episode'))
    .option('--recipe <file>', t('a JSON file with sizes, symmetry, pieces and the like'), parsePath)
    .option('--print-recipe', t('print the recipe as JSON, and make no levels'))
    .option('--vary <id>', t('make variations of this level of the --like pack'))
    .option('--lock <x,y,width,height>', t('cells that variations leave alone; repeat it for more'), addArea)
    .option('--as-variants', t('add variations as variants of their level, which take no place in the order'))
    .addOption(new Option('--add', t('add the levels to the pack if it exists')).conflicts('force'))
    .option('--force', t('replace the pack if it exists'))
    .option('--workers <n>', t('how many threads to use; one per core by default'), wholeNumber(1, 256));
}

/** One number stands for both ends. */
function parseDifficulty(text: string): Range {
  const ends = text.split(':').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (ends.length <= 2 && ends.every((end) => end >= 0 && end <= 1)) return [ends[0], ends[ends.length - 1]];
  throw new InvalidArgumentError(t('It must be two numbers from 0 to 1, such as 0.2:0.7.'));
}

function addArea(text: string, earlier: Rect[] = []): Rect[] {
  if (!/^\d+,\d+(,[1-9]\d*,[1-9]\d*)?$/.test(text))
    throw new InvalidArgumentError(t('It must be a cell such as 4,0, or an area such as 0,6,9,3.'));
  const [x, y, width = 1, height = 1] = text.split(',').map(Number);
  return [...earlier, { x, y, width, height }];
}
