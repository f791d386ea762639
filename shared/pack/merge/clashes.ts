import { msg, type Localizable } from '../../messages.ts';
import type { Branch, Clash } from './model.ts';

/** One version of something in the merged pack. */
interface Thing {
  subject: Clash['subject'];
  /** The uid or id that a clash refers to. */
  key: string;
  /** The name to show to the designer. */
  name: string;
}

export function clashOverEdits(ours: Thing, theirs: Omit<Thing, 'subject'>, reason: Localizable): Clash {
  const values = { place: placeOf(ours), reason, id: theirs.name };
  const note =
    ours.subject === 'definition'
      ? msg('{place}: {reason} Both versions are kept, and levels use ours.', values)
      : msg('{place}: {reason} Both versions are kept, and theirs is now "{id}".', values);
  return { subject: ours.subject, ours: ours.key, theirs: theirs.key, reason, note };
}

export function clashOverDeletion(kept: Thing, editor: Branch): Clash {
  const reason =
    editor === 'ours'
      ? msg('Their side deleted it, and ours changed it.')
      : msg('Our side deleted it, and theirs changed it.');
  return clashOverOne(kept, editor, reason);
}

/** Without a base, conflict marks cannot tell an addition from a deletion on one side and an edit on the other. */
export function clashOverAbsence(kept: Thing, owner: Branch): Clash {
  const reason =
    owner === 'ours'
      ? msg('Only our side has it. Their side deleted it, or it is new.')
      : msg('Only their side has it. Our side deleted it, or it is new.');
  return clashOverOne(kept, owner, reason);
}

/** A clash over something that has only one version, which can be kept or deleted. */
export function clashOverOne(kept: Thing, branch: Branch, reason: Localizable): Clash {
  const note = msg('{place}: {reason} It is kept.', { place: placeOf(kept), reason });
  return { subject: kept.subject, ours: null, theirs: null, [branch]: kept.key, reason, note };
}

export function clashOverName(ours: string, theirs: string): Clash {
  const reason = msg('The two sides gave the pack different names.');
  const note = msg('Our side named the pack “{ours}”, and theirs named it “{theirs}”. It has our name.', {
    ours,
    theirs,
  });
  return { subject: 'name', ours, theirs, reason, note };
}

function placeOf({ subject, name }: Thing): Localizable {
  return msg(
    '{subject, select, level {Level "{name}"} tileset {Tileset “{name}”} image {Image "{name}"} other {“{name}”}}',
    {
      subject,
      name,
    },
  );
}
