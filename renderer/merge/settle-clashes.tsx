import { deepEqual } from 'fast-equals';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import { artLists, itemsOf, keyOf } from '../../shared/pack/merge/art-lists.ts';
import type { Clash } from '../../shared/pack/merge/model.ts';
import { settleClash, type Choice } from '../../shared/pack/merge/settle.ts';
import { asTheyHadIt } from '../../shared/pack/merge/unsettled.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { sumOf } from '../../shared/sum.ts';
import { effortOn } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import type { Comparison, Option, Version } from './comparison.ts';
import { ComparisonDialog } from './ComparisonDialog.tsx';
import { artVersion, subjectLabel, titleOf } from './versions.ts';

const SETTLE = msg('Choose versions');

const keepOurs: Option<Choice> = { value: 'ours', label: msg('Keep ours'), keeps: [true, false] };
const keepTheirs: Option<Choice> = { value: 'theirs', label: msg('Keep theirs'), keeps: [false, true] };
const keepBoth: Option<Choice> = { value: 'both', label: msg('Keep both'), keeps: [true, true] };

/** Asks which version of each clash to keep, as one undo step. The pack has both already, so closing loses nothing. */
export function settleClashes(
  session: EditorSession,
  clashes: readonly Clash[],
  notes: readonly Localizable[],
): Promise<void> {
  return session.work.run(
    { label: SETTLE, failure: msg('The versions could not be compared'), quiet: true },
    async (task) => {
      // After a reload, the colleague's images are new to this window.
      await session.images.read(session.pack.images.map(({ path }) => path));
      const comparisons = await task.withPack(() =>
        clashes.map((clash, index) => compare(session, clash, String(index))),
      );
      const choices = await task.askInDialog<ReadonlyMap<string, Choice>>((answer, close) => (
        <ComparisonDialog
          title={t('Choose what to keep from the merge')}
          comparisons={comparisons}
          notes={[
            ...notes.filter((note) => !clashes.some((clash) => deepEqual(clash.note, note))),
            msg('The file changes only when you save.'),
          ]}
          closeLabel={t('Decide later')}
          applyLabel={t('Apply')}
          onApply={answer}
          onClose={close}
        />
      ));
      if (!choices) return;
      const uids = new Set(clashes.map(({ theirs }) => theirs));
      await session.edits.changeIn(task, {
        label: SETTLE,
        // A level that takes another's uid is checked and measured as a new one.
        effort: sumOf(
          session.pack.levels.filter(({ uid }) => uids.has(uid)),
          (level) => effortOn(level),
        ),
        *steps(edit) {
          for (const [index, clash] of clashes.entries()) {
            edit.update(settleClash(edit.pack, clash, choices.get(String(index)) ?? 'both', kinds));
            yield index / clashes.length;
          }
        },
      });
    },
  );
}

function compare(session: EditorSession, clash: Clash, key: string): Comparison<Choice> {
  const [ours, theirs] = [clash.ours, clash.theirs].map((id) => versionOf(session, clash, id));
  const present = ours.type === 'absent' ? theirs : ours;
  const level = present.type === 'level' ? present.level : undefined;
  // Their level has another id and name only so that both can be kept.
  const shown =
    theirs.type === 'level' && clash.theirId !== undefined
      ? { ...theirs, level: { ...asTheyHadIt(theirs.level), id: clash.theirId } }
      : theirs;
  return {
    key,
    title: level?.name ?? (present.type === 'art' ? titleOf(present.item) : msg('Pack name')),
    subject: subjectLabel(clash.subject, level?.id ?? ''),
    reason: clash.reason,
    captions: [msg('Ours'), msg('Theirs')],
    versions: [ours, shown],
    ...optionsFor(clash),
  };
}

function optionsFor({ subject, ours, theirs }: Clash): Pick<Comparison<Choice>, 'options' | 'suggested'> {
  if (subject === 'name') return { options: [keepOurs, keepTheirs], suggested: 'ours' };
  if (ours !== null && theirs !== null) return { options: [keepOurs, keepTheirs, keepBoth], suggested: 'both' };
  const [kept, deleted] = ours === null ? [keepTheirs, keepOurs] : [keepOurs, keepTheirs];
  const options = [
    { ...kept, label: msg('Keep it') },
    { ...deleted, label: msg('Delete it') },
  ];
  return { options, suggested: kept.value };
}

function versionOf({ pack, art }: EditorSession, { subject }: Clash, key: string | null): Version {
  const deleted: Version = { type: 'absent', text: msg('This side does not have it') };
  if (subject === 'name') return { type: 'text', text: key ?? '' };
  if (subject === 'level') {
    const level = pack.levels.find(({ uid }) => uid === key);
    return level ? { type: 'level', level, art } : deleted;
  }
  const item = itemsOf(pack, artLists[subject]).find((each) => keyOf(each) === key);
  return item ? artVersion(item, art) : deleted;
}
