import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { Level } from '../pack/model.ts';
import type { Kind } from './contract.ts';
import { link } from './link/index.ts';
import { match3 } from './match3/index.ts';
import { mines } from './mines/index.ts';
import { terrain } from './terrain/index.ts';
import { unknownKindOf } from './unknown-kind.ts';
import { xiangqi } from './xiangqi/index.ts';

export const kinds: readonly Kind[] = [match3, link, mines, xiangqi, terrain];

/** For a name that the user gave. */
export function kindNamed(name: string): Kind {
  return requireKindNamed(kinds, name);
}

export function requireKindNamed<Named extends { name: string }>(choices: readonly Named[], name: string): Named {
  const kind = choices.find((candidate) => candidate.name === name);
  if (kind) return kind;
  throw new InputError(
    msg('"{name}" is not a kind of level; use {names}', { name, names: choices.map((known) => known.name) }),
  );
}

/** A level of an unknown kind gets a stand-in, which shows it as such and leaves it untouched. */
export function kindOf(level: Level): Kind {
  return kinds.find(({ name }) => name === level.kind) ?? unknownKindOf(level);
}
