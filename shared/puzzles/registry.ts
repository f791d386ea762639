import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Identity } from '../pack/kind.ts';
import type { Level } from '../pack/model.ts';
import type { Kind } from './contract.ts';
import { link } from './link/index.ts';
import { match3 } from './match3/index.ts';
import { mines } from './mines/index.ts';
import { scripted } from './scripted/index.ts';
import { terrain } from './terrain/index.ts';
import { unknownKindOf } from './unknown-kind.ts';
import { xiangqi } from './xiangqi/index.ts';

/** The kinds whose levels need no definition of a game. */
export const builtInKinds: readonly Kind[] = [match3, link, mines, xiangqi, terrain];

export const kinds: readonly Kind[] = [...builtInKinds, scripted];

/** For a name that the user gave. */
export function kindNamed(name: string): Kind {
  return requireKindNamed(builtInKinds, name);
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

export function identityOf(level: Level, context: PackContext): Identity {
  const kind = kindOf(level);
  return (
    kind.identify?.(level.settings, context) ?? {
      name: level.kind,
      label: kind.label,
      hasRules: kind.rules !== undefined,
    }
  );
}

/** The level as readers of the user's language expect to see it. It plays the same. */
export function inUserLanguage(level: Level): Level {
  const settings = kindOf(level).localSettings?.(level.settings);
  return settings === undefined ? level : { ...level, settings };
}
