import { z } from 'zod';
import { describeError } from '../../errors.ts';
import { isInside } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { canRunScripts } from '../../sandbox/engine.ts';
import { ScriptError } from '../../sandbox/script.ts';
import { checkSkin } from '../board/check.ts';
import type { Cell, Problem } from '../contract.ts';
import { cellSchema } from '../exported-fields.ts';
import { error, problem, warning } from '../problem.ts';
import { findPiece, hasRules, labelOf, type GameDefinition, type Outline } from './game.ts';
import { gameOf, paintedPieces, settingValues, type ScriptedLevel } from './level.ts';
import { scriptedRules } from './rules.ts';
import { setupOf, withKeptGame } from './sandboxed-game.ts';
import { asBoard } from './scene.ts';

const MOST_PROBLEMS = 100;

const problemsSchema = z.object({
  check: z.array(
    z.object({
      message: z.string().transform((text) => text.slice(0, 500)),
      severity: z.enum(['error', 'warning']).default('error'),
      cells: z.array(cellSchema).default([]),
    }),
  ),
});

/** A window's thread runs no script, so there it finds only what the game's outline shows. */
export function checkScripted(level: ScriptedLevel, context: PackContext): Problem[] {
  const game = gameOf(level, context);
  if (!game) return [error('missing-game', msg('The game of this level is not in this pack.'))];

  const { outline, script } = game.data;
  return [
    ...checkPieces(level, game),
    ...checkValues(level, outline),
    ...(script && canRunScripts() ? checkByScript(level, game, context) : []),
    ...(outline.board ? checkSkin(asBoard(level), context) : []),
  ];
}

function checkPieces(level: ScriptedLevel, { name: game, data: { outline } }: GameDefinition): Problem[] {
  const unknown = new Map<string, Cell[]>();
  const [taken, crowded] = [new Set<string>(), [] as Cell[]];
  for (const { piece, x, y } of paintedPieces(level)) {
    const layer = findPiece(outline, piece)?.layer;
    if (layer === undefined) (unknown.get(piece) ?? unknown.set(piece, []).get(piece))?.push([x, y]);
    else if (taken.has(`${x} ${y} ${layer}`)) crowded.push([x, y]);
    else taken.add(`${x} ${y} ${layer}`);
  }
  const problems = [...unknown].map(([piece, cells]) => {
    const message = msg(
      '{game} has no piece "{piece}". {n, plural, one {Its cell is} other {Its # cells are}} kept, but left out of play and exports.',
      { game, piece, n: cells.length },
    );
    return warning('unknown-piece', message, cells);
  });
  const message = msg('Two pieces of one layer share a cell. Paint one of them there again.');
  return crowded.length > 0 ? [error('shared-layer', message, crowded), ...problems] : problems;
}

function checkValues({ settings }: ScriptedLevel, outline: Outline): Problem[] {
  const [own, used] = [new Map(Object.entries(settings.values)), settingValues(settings, outline)];
  return outline.settings
    .filter(({ name }) => own.has(name) && own.get(name) !== used[name])
    .map((setting) => {
      const values = { label: labelOf(setting), own: String(own.get(setting.name)), used: String(setting.default) };
      return warning('unfit-setting', msg('“{label}” can no longer be {own}, so {used} is used.', values));
    });
}

/** The script's own checks, and then a test of its first moves. */
function checkByScript(level: ScriptedLevel, game: GameDefinition, context: PackContext): Problem[] {
  const problems: Problem[] = [];
  try {
    const { check } = withKeptGame(setupOf(level, context), (running) => running.call('check', null, problemsSchema));
    for (const { severity, message, cells } of check.slice(0, MOST_PROBLEMS)) {
      const inside = cells.filter((cell) => isInside(level, ...cell));
      problems.push(problem(severity, 'script-check', message, inside));
    }
    if (!hasRules(game) || check.some(({ severity }) => severity === 'error')) return problems;

    const opening = scriptedRules.start(level, level.seed, context);
    if (opening.outcome === 'won') problems.push(warning('won-at-start', msg('The level is won before any move.')));
    else if (opening.outcome) problems.push(warning('lost-at-start', msg('The level is lost before any move.')));
    for (const move of scriptedRules.moves(opening).slice(0, 1)) scriptedRules.play(opening, move);
  } catch (failure) {
    if (!(failure instanceof ScriptError)) throw failure;
    problems.unshift(error('script-error', describeError(failure)));
  }
  return problems;
}
