import { importHost } from '../../shared/formats/import-host.ts';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import { levelLabel } from '../../shared/pack/merge/one-sided.ts';
import { applyImport, type AppliedImport } from '../../shared/pack/merge/updates/apply.ts';
import type { Action, ImportPlan, Incoming, Offer } from '../../shared/pack/merge/updates/model.ts';
import { planningImport } from '../../shared/pack/merge/updates/plan.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { runSteps, type Steps } from '../../shared/steps.ts';
import { sumOf } from '../../shared/sum.ts';
import { bitmapOf } from '../art/image-files.ts';
import { ArtStore } from '../art/store.ts';
import { effortOn, INSTANT_EFFORT } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { inSlices } from '../state/slices.ts';
import type { Comparison, Option } from './comparison.ts';
import { ComparisonDialog } from './ComparisonDialog.tsx';
import { artVersion, subjectLabel, titleOf } from './versions.ts';

export interface ImportOutcome extends Omit<AppliedImport, 'pack'> {
  /** How many levels the pack already had as they are. */
  unchanged: number;
  /** False if the pack is as it was. */
  hasChanged: boolean;
}

const update: Option<Action> = { value: 'update', label: msg('Replace mine'), keeps: [false, true] };
const add: Option<Action> = { value: 'add', label: msg('Keep both'), keeps: [true, true] };
const skip: Option<Action> = { value: 'skip', label: msg('Keep mine'), keeps: [true, false] };

/**
 * Brings what was imported into the open pack, as one undo step, and asks about whatever the pack has in another
 * version. `name` also names the pack. Undefined if the designer cancels, or if the edit is refused.
 */
export async function importLevels(
  session: EditorSession,
  task: Task,
  incoming: Incoming,
  name?: string,
): Promise<ImportOutcome | undefined> {
  const paths = incoming.images.length > 0 ? [...incoming.images, ...session.pack.images].map(({ path }) => path) : [];
  await session.images.read([...new Set(paths)]);
  const { files } = session.images.state;
  const effort = sumOf(incoming.levels, (level) => effortOn(level));
  const planFor = (pack: Pack): Steps<ImportPlan> =>
    planningImport(pack, incoming, kinds, importHost(session.art.current, files));
  const { plan, planned } = await task.withPack(async () => {
    const { pack } = session;
    if (comparesLargeLevels(pack, incoming)) {
      const question = {
        pack: { ...pack, playtests: undefined },
        incoming,
        files: paths.length > 0 ? files : new Map(),
      };
      const made = await session.workers.run('planImport', question, { signal: task.signal });
      return { plan: made, planned: pack };
    }
    if (effort <= INSTANT_EFFORT) return { plan: runSteps(planFor(pack)), planned: pack };
    let isOutdated = false;
    const resume = (share?: number): Promise<void> =>
      task.withPack(() => {
        isOutdated ||= session.pack !== pack;
        if (share) task.report({ share });
      });
    const made = await inSlices(planFor(pack), resume);
    return { plan: made, planned: isOutdated ? null : pack };
  });

  const choices = plan.offers.length > 0 ? await ask(session, task, plan) : new Map<string, Action>();
  if (!choices) return undefined;
  let before = planned;
  const outcome = await session.edits.changeIn(task, {
    label: msg('Import'),
    effort,
    *steps(edit) {
      before = edit.pack;
      // The file may have been reloaded meanwhile. Nothing that the designer has not seen is replaced.
      const current = before === planned ? plan : yield* planFor(before);
      yield;
      const { pack, ...applied } = applyImport(before, current, ({ key }) => choices.get(key) ?? 'add', kinds);
      edit.update({ ...pack, name: name ?? pack.name });
      return { ...applied, unchanged: current.unchanged };
    },
  });
  return outcome && { ...outcome, hasChanged: session.pack !== before };
}

/** One such comparison is too long for a slice of the window's time. */
function comparesLargeLevels(pack: Pack, { levels }: Incoming): boolean {
  const names = new Set(levels.flatMap(({ id, uid }) => [id, uid]));
  const ours = pack.levels.filter(({ id, uid }) => names.has(id) || names.has(uid));
  return [...levels, ...ours].some((level) => effortOn(level) > INSTANT_EFFORT);
}

function ask(session: EditorSession, task: Task, plan: ImportPlan): Promise<ReadonlyMap<string, Action> | undefined> {
  const theirArt = artWith(session, plan);
  const comparisons = plan.offers.map((offer) => compare(offer, session.art, theirArt));
  const [added, unchanged] = [plan.added.length, plan.unchanged];
  const notes: Localizable[] = [];
  if (added > 0) {
    const levels = plan.added.map(levelLabel);
    notes.push(
      msg('{added, plural, one {# new level is} other {# new levels are}} added too: {levels}.', { added, levels }),
    );
  }
  if (unchanged > 0) {
    notes.push(
      msg('{unchanged, plural, one {# level is} other {# levels are}} the same as in this pack.', { unchanged }),
    );
  }
  return task.askInDialog((answer, close) => (
    <ComparisonDialog
      title={t('Update what changed?')}
      comparisons={comparisons}
      notes={notes}
      closeLabel={t('Cancel')}
      applyLabel={t('Import')}
      onApply={answer}
      onClose={close}
    />
  ));
}

/** The pack's art, with the imported art in front of it. */
function artWith(session: EditorSession, { content }: ImportPlan): ArtStore {
  const { sources } = session.art.state;
  const images = content.images.map((image) => [image.id, bitmapOf(image, session.images.state.files)] as const);
  const art = new ArtStore(session.art);
  art.setSources({
    images: new Map([...sources.images, ...images]),
    tilesets: [
      ...content.tilesets,
      ...sources.tilesets.filter(({ id }) => !content.tilesets.some((each) => each.id === id)),
    ],
    definitions: [
      ...content.definitions,
      ...sources.definitions.filter(({ uid }) => !content.definitions.some((each) => each.uid === uid)),
    ],
  });
  return art;
}

function compare(offer: Offer, ourArt: ArtStore, theirArt: ArtStore): Comparison<Action> {
  const { key, suggested } = offer;
  const common = {
    key,
    captions: [msg('Mine, in this pack'), msg('Imported')] as [Localizable, Localizable],
    options: [skip, update, add],
    // An import cannot tell which side has changed, so replacing is never chosen for the designer.
    suggested: suggested === 'update' ? undefined : suggested,
  };
  if (offer.subject !== 'level') {
    // Where the pack has no such image, its art gives the built-in picture for that id.
    const { subject, ours, theirs } = offer;
    return {
      ...common,
      title: titleOf(theirs),
      subject: subjectLabel(subject, ''),
      reason: msg('Replacing it changes every level that uses it.'),
      versions: [artVersion(ours ?? theirs, ourArt), artVersion(theirs, theirArt)],
    };
  }
  const { ours, updated, origin } = offer;
  const file = basename(origin.path);
  let reason = msg('“{file}” has another version of this level.', { file });
  if (suggested === 'add')
    reason = msg('“{file}” has a level with this id, which seems to be a different one.', { file });
  if (origin.packName === undefined)
    reason = msg('“{file}” differs from this level. If you replace yours, you lose your own changes.', {
      file,
    });
  return {
    ...common,
    title: ours.name,
    subject: subjectLabel('level', ours.id),
    reason,
    versions: [
      { type: 'level', level: ours, art: ourArt },
      { type: 'level', level: updated, art: theirArt },
    ],
  };
}
