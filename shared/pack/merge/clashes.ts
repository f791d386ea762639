import { msg, type Localizable } from '../../messages.ts';
import type { Branch, Clash } from './model.ts';

/** One version of something in the merged pack. */
interface Thing {
  subject: Clash['subject'];
  /** What a clash finds it by. */
  key: string;
  /** What the designer knows it by. */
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

/** Marks without a base look the same for a deletion against an edit as for some additions. */
export function clashOverAbsence(kept: Thing, owner: Branch): Clash {
  const reason =
    owner === 'ours'
      ? msg('Only our side has it. Their side deleted it, or it is new.')
      : msg('Only their side has it. Our side deleted it, or it is new.');
  return clashOverOne(kept, owner, reason);
}

/** For something of which there is one version, to keep or to delete. */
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
