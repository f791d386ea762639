import { freeId } from '../../free-id.ts';
import { msg, type Localizable } from '../../messages.ts';
import { contextOf, type PackContext } from '../context.ts';
import { kindIn } from '../kind.ts';
import type { Level } from '../model.ts';
import { withReferencesRenamed } from '../references.ts';
import { freeUid } from '../uids.ts';
import type { Report } from './art.ts';
import { clashOverAbsence, clashOverDeletion, clashOverEdits, clashOverOne } from './clashes.ts';
import { comparable, differingFields, fieldsOf, hasSameCells, hasSamePlane, isSameLevel, specsOf } from './compare.ts';
import { fieldLabel } from './field-names.ts';
import { bothChanged, mergeLevel, type LevelOutcome } from './level.ts';
import type { MergeKind, Sides } from './model.ts';
import { deletedAndEdited, oneSidedNotes } from './one-sided.ts';
import { pairLevels } from './pair-levels.ts';
import type { Row } from './rows.ts';
import { markedAsTheirs } from './unsettled.ts';

/** The levels of the merged pack, with both versions of those that clash. Their uids are distinct; ids may repeat. */
export function mergeLevels(
  sides: Sides,
  kinds: readonly MergeKind[],
  context: PackContext,
  report: Report,
): readonly Level[] {
  const contexts = { ours: contextOf(sides.ours), theirs: contextOf(sides.theirs), merged: context };
  const ids = new Set([...sides.ours.levels, ...sides.theirs.levels].map(({ id }) => id));
  const uids = new Set<string>();
  const newUids = new Map<string, string>();
  const claimUid = (wanted: string): string => {
    const uid = freeUid(wanted, uids);
    uids.add(uid);
    return uid;
  };

  const rows = pairLevels(sides, kinds);
  const deleted = deletedAndEdited(rows, sides);
  if (sides.unopposed) report.notes.push(...oneSidedNotes(rows.filter((row) => !deleted.has(row))));

  const levels = rows.flatMap((row): Level | Level[] => {
    const { base, ours, theirs } = row;
    const kept = ours ?? theirs;
    if (!kept) return [];
    const isSame = (a: Level, b: Level): boolean => isSameLevel(kindIn(kinds, a), a, b);
    const doubt = sides.doubts?.get(kept.uid) ?? (theirs && sides.doubts?.get(theirs.uid));
    if (base && !(ours && theirs) && isSame(base, kept)) return [];

    const uid = claimUid(chooseUid(row, sides));
    for (const version of [ours, theirs]) if (version) newUids.set(version.uid, uid);
    const thing = { subject: 'level', key: uid, name: kept.id } as const;
    if (!ours || !theirs || isSame(ours, theirs)) {
      const branch = ours ? 'ours' : 'theirs';
      if (doubt) report.clashes.push(clashOverOne(thing, branch, doubt));
      else if (deleted.has(row)) report.clashes.push(clashOverAbsence(thing, branch));
      else if (base && !(ours && theirs)) report.clashes.push(clashOverDeletion(thing, branch));
      return { ...kept, uid };
    }

    const outcome: LevelOutcome =
      base && !doubt
        ? mergeLevel(kinds, { base, ours, theirs }, contexts)
        : { reason: doubt ?? reasonWithoutBase(kinds, ours, theirs) };
    if (outcome.level) {
      const { level, warning } = outcome;
      if (warning) {
        report.notes.push(
          msg('Level "{id}" has the changes of both sides, and now has an error: {warning}', { id: level.id, warning }),
        );
      }
      return { ...level, uid };
    }
    const id = theirs.id === ours.id ? freeId(`${theirs.id}-theirs`, ids) : theirs.id;
    ids.add(id);
    const copy = { ...markedAsTheirs(theirs, uid), id, uid: claimUid(uid) };
    report.clashes.push({ ...clashOverEdits(thing, { key: copy.uid, name: id }, outcome.reason), theirId: theirs.id });
    return [{ ...ours, uid }, copy];
  });
  const renamed = new Map([...newUids].filter(([old]) => !uids.has(old)));
  return withReferencesRenamed({ levels }, kinds, { level: renamed }).levels;
}

/** A uid that is stored in a file may be used on other branches too, so it is preferred to a derived one. */
function chooseUid({ base, ours, theirs }: Row<Level>, sides: Sides): string {
  const stored = [
    ...(ours && sides.ours.storedUids.has(ours.uid) ? [ours.uid] : []),
    ...(theirs && sides.theirs.storedUids.has(theirs.uid) ? [theirs.uid] : []),
  ];
  return stored.find((uid) => uid !== base?.uid) ?? (base ?? ours ?? theirs)?.uid ?? '';
}

function reasonWithoutBase(kinds: readonly MergeKind[], ours: Level, theirs: Level): Localizable {
  if (ours.kind !== theirs.kind) return bothChanged([fieldLabel(['kind'])]).reason;
  const kind = kindIn(kinds, ours);
  const [a, b] = comparable(kind, ours, theirs);
  const fields = differingFields(fieldsOf(a), fieldsOf(b)).map(({ path }) =>
    fieldLabel(path.slice(0, path[0] === 'settings' ? 2 : 1)),
  );
  if (hasSameCells(kind, a, b)) return bothChanged(fields).reason;
  const planes = specsOf(kind, [a, b]).flatMap((spec) => (hasSamePlane(a, b, spec) ? [] : fieldLabel([spec.name])));
  return bothChanged([...fields, ...(planes.length > 0 ? planes : [msg('Cells')])]).reason;
}
