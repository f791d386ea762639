import { z } from 'zod';
import { InputError, within } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { hash } from '../../../random.ts';
import { withSandbox } from '../../../sandbox/sandbox.ts';
import type { GenerateRequest } from '../../../sandbox/script-types.ts';
import { buildLevel, contentSchema, type LevelContent } from '../build-level.ts';
import type { GameDefinition } from '../game.ts';
import { gameDriver } from '../guest/driver.ts';

const ATTEMPTS = 50;

const resultSchema = z.object({ generate: contentSchema.nullable() });

/** What the script's `generate` makes of a seed. It fits the level's size and pieces, but may not be winnable. */
export function generateContent(game: GameDefinition, request: GenerateRequest, seed: number): LevelContent {
  const { script, outline } = game.data;
  if (!script || !outline.generates) throw new InputError(msg('{game} has no generator', { game: game.name }));

  return withSandbox(script, gameDriver, (sandbox) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { generate: content } = sandbox.call('generate', { request, seed: hash(seed, attempt) }, resultSchema);
      if (!content) continue;
      const { width, height } = request;
      within(script.file, () => within('generate', () => buildLevel(game, content, { width, height })));
      return content;
    }
    throw new InputError(msg('it made no level in {attempts} tries', { attempts: ATTEMPTS }), [
      script.file,
      'generate',
    ]);
  });
}
