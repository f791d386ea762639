import { InputError, within } from '../../../errors.ts';
import { requireFileSize } from '../../../limits.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { decodeText } from '../../../text.ts';
import type { Level } from '../../model.ts';
import { parsePack } from '../../read.ts';
import type { PackLocation } from '../../write.ts';
import { attempt } from '../attempt.ts';
import type { Branch, MergedPack, MergeKind, Side, Sides } from '../model.ts';
import { mergePacks } from '../packs.ts';
import { sideOf } from '../side.ts';
import { unsettledClashes } from '../unsettled.ts';
import {
  hasMarks,
  hasOnlyPunctuation,
  hasSharedEdge,
  isHunk,
  linesOf,
  splitAtMarks,
  trimmedBase,
  type Hunk,
  type MarkedText,
} from './hunks.ts';
import { asDamaged, padded, withOldSize } from './repair.ts';
import { isVersionOf, rebuild, withoutMovedCopies, type Draft, type Rebuilt } from './rebuild.ts';

/** `parsePack` for a file that may have git's conflict marks. Its sides are then rebuilt and merged. */
export function parseMarkedPack(bytes: Uint8Array, kinds: readonly MergeKind[], location?: PackLocation): MergedPack {
  requireFileSize(bytes.length);
  const plain = attempt(() => parsePack(bytes, kinds, location));
  if (!(plain instanceof InputError)) return { ...plain, clashes: unsettledClashes(plain.pack) };
  const text = decodeText(bytes);
  if (!hasMarks(text)) throw plain;
  const marked = new MarkedPack(splitAtMarks(text), kinds, location);
  const merged = mergePacks(marked.sides(), kinds);
  return {
    ...merged,
    notes: [msg('The file had conflict marks from git. Its two sides were merged.'), ...marked.notes, ...merged.notes],
  };
}

class MarkedPack {
  readonly notes: Localizable[] = [];
  private readonly hunks: Hunk[];
  private readonly doubts = new Map<string, Localizable>();
  private readonly unopposed = new Set<string>();

  constructor(
    private readonly marked: MarkedText,
    private readonly kinds: readonly MergeKind[],
    private readonly location?: PackLocation,
  ) {
    this.hunks = marked.filter(isHunk);
  }

  sides(): Sides {
    const [ours, theirs] = [this.read((hunk) => hunk.ours), this.read((hunk) => hunk.theirs)];
    const base = this.hunks.every((hunk) => hunk.base) ? this.tryToRead((hunk) => hunk.base) : undefined;
    withoutMovedCopies({ ours: ours.drafts, theirs: theirs.drafts, base: base?.drafts });
    const sides = { ours: this.side('ours', ours, theirs), theirs: this.side('theirs', theirs, ours) };
    const drafts = [...ours.drafts, ...theirs.drafts];
    const { doubts, unopposed } = this;
    return { ...sides, doubts, unopposed, isBaseWhole: false, ...(base && this.base(base, drafts, sides.ours)) };
  }

  private read(section: (hunk: Hunk) => Hunk['base']): Rebuilt {
    return rebuild(linesOf(this.marked, section), this.kinds, this.location);
  }

  private tryToRead(section: (hunk: Hunk) => Hunk['base']): Rebuilt | undefined {
    const rebuilt = attempt(() => this.read(section));
    return rebuilt instanceof InputError ? undefined : rebuilt;
  }

  private side(branch: Branch, { head, drafts }: Rebuilt, other: Rebuilt): Side {
    const place = branch === 'ours' ? msg('our side of the conflict') : msg('their side of the conflict');
    const pack = within(place, () => {
      if (head instanceof InputError) throw head;
      return head;
    });
    const exact = drafts.map((draft) => draft.level ?? this.unresized(draft, other.drafts));
    const levels = drafts.map(({ json }, index) => exact[index] ?? padded(json, this.kinds) ?? asDamaged(json));
    const side = sideOf(
      { ...pack, levels },
      drafts.map(({ hasUid }) => hasUid),
    );
    const oneSided = this.hunks.filter(
      (hunk) => !hunk.base && hasOnlyPunctuation(branch === 'ours' ? hunk.theirs : hunk.ours),
    );
    drafts.forEach(({ problem, start, end }, index) => {
      if (oneSided.some((hunk) => hunk.start <= end && hunk.end >= start)) this.unopposed.add(side.levels[index].uid);
      if (!problem) return;
      if (exact[index]) {
        const { id } = levels[index];
        this.notes.push(
          msg('The rows of level "{id}" did not fit its size, as when one side resizes it. Check it.', { id }),
        );
        return;
      }
      const doubt = msg('Git mixed the lines of the two sides, so it could not be rebuilt exactly ({problem}).', {
        problem,
      });
      this.doubts.set(side.levels[index].uid, doubt);
    });
    return side;
  }

  private unresized(draft: Draft, others: readonly Draft[]): Level | undefined {
    const resized = others.find((other) => other.level && isVersionOf(draft, other))?.level;
    return resized && withOldSize(draft.json, resized, this.kinds);
  }

  /** A level of the base that cannot be read is left out, and its sides are then merged without one. */
  private base({ head, drafts }: Rebuilt, others: readonly Draft[], ours: Side): Partial<Sides> {
    const isDiff3 = this.hunks.some(hasSharedEdge);
    // The zdiff3 style moves the lines that two new levels share out of their conflict, and so into the base.
    const mayBeNew = ({ start, end }: Draft): boolean => {
      const hunks = this.hunks.filter((hunk) => hunk.start <= end && hunk.end >= start);
      return !isDiff3 && hunks.length > 0 && hunks.every((hunk) => hunk.base?.length === 0);
    };
    const old = drafts.filter((draft) => draft.level ?? !mayBeNew(draft));
    const trimmed = isDiff3 || old.every(({ level }) => level) ? [] : (this.tryToRead(trimmedBase)?.drafts ?? []);
    const readable = old.flatMap((draft) => {
      const isResized = others.some((other) => other.problem && isVersionOf(draft, other));
      const level =
        draft.level ??
        (isResized ? this.unresized(draft, others) : trimmed.find(({ start }) => start === draft.start)?.level);
      return level ? { draft, level } : [];
    });
    // Without a readable head, art that differs between the sides clashes.
    const fields = head instanceof InputError ? { name: ours.name, images: [], tilesets: [], definitions: [] } : head;
    const base = sideOf(
      { ...fields, levels: readable.map(({ level }) => level) },
      readable.map(({ draft }) => draft.hasUid),
    );
    const unsure = base.levels.filter((_, index) => mayBeNew(readable[index].draft));
    const isBaseWhole = readable.length === old.length && !(head instanceof InputError);
    return { base, isBaseWhole, unsureBase: new Set(unsure.map(({ uid }) => uid)) };
  }
}
