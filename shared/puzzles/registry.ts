import { InputError } from '../errors.ts';
import type { Level } from '../pack/model.ts';
import type { Kind } from './contract.ts';
import { link } from './link/index.ts';
import { match3 } from './match3/index.ts';
import { mines } from './mines/index.ts';
import { terrain } from './terrain/index.ts';
import { xiangqi } from './xiangqi/index.ts';

export const kinds: readonly Kind[] = [match3, link, mines, xiangqi, terrain];

export function kindNamed(name: string): Kind {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (!kind)
    throw new InputError(`"${name}" is not a kind of level; use ${kinds.map((known) => known.name).join(', ')}`);
  return kind;
}

export function kindOf(level: Level): Kind {
  return kindNamed(level.kind);
}
