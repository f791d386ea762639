import { InputError } from '../../../errors.ts';
import { msg, type Message } from '../../../messages.ts';
import { sumOf } from '../../../sum.ts';
import type { Versions } from '../model.ts';

/** A line of the marked file. */
export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** It stands between marks, so only one version has it. */
  isMarked: boolean;
}

/** One conflict. Git's default style gives it no base. */
export interface Hunk extends Omit<Versions<Line[]>, 'base'> {
  base?: Line[];
  /** The numbers of the lines with its first and last mark. */
  start: number;
  end: number;
}

export type MarkedText = readonly (Line | Hunk)[];

// No line of JSON starts with one of these characters, so a mark is known whatever its size.
const MARK = /^(?:(?:<+|\|+|>+)(?= |$)|=+$)/;

export function hasMarks(text: string): boolean {
  return /^<+( |$)/m.test(text);
}

export function isHunk(part: Line | Hunk): part is Hunk {
  return 'ours' in part;
}

export function splitAtMarks(text: string): MarkedText {
  const parts: (Line | Hunk)[] = [];
  let open: { hunk: Hunk; size: number; section: keyof Versions<Line> } | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const number = index + 1;
    const [mark] = MARK.exec(line) ?? [];
    // Git uses longer marks for conflicts inside a base that it had to merge first.
    if (!mark || (open?.section === 'base' && mark.length > open.size)) {
      (open?.hunk[open.section] ?? parts).push({ text: line, number, isMarked: open !== undefined });
    } else if (!open && mark.startsWith('<')) {
      open = { hunk: { ours: [], theirs: [], start: number, end: number }, size: mark.length, section: 'ours' };
    } else if (open?.section === 'ours' && mark.startsWith('|')) {
      open.hunk.base = [];
      open.section = 'base';
    } else if (open && open.section !== 'theirs' && mark.startsWith('=')) {
      open.section = 'theirs';
    } else if (open?.section === 'theirs' && mark.startsWith('>')) {
      parts.push({ ...open.hunk, end: number });
      open = undefined;
    } else {
      throw new InputError(msg('the conflict mark "{mark}" is out of place', { mark }), [lineAt(number)]);
    }
  }
  if (open) throw new InputError(msg('this conflict has no closing mark'), [lineAt(open.hunk.start)]);
  return parts;
}

export function lineAt(number: number): Message {
  return msg('line {number}', { number });
}

/** The file with one section in place of each conflict. */
export function linesOf(marked: MarkedText, section: (hunk: Hunk) => readonly Line[] | undefined): Line[] {
  return marked.flatMap((part) => (isHunk(part) ? (section(part) ?? []) : part));
}

/**
 * The zdiff3 style moves lines that both sides changed alike out of a conflict, but leaves their old form in its base.
 * This returns the base without those lines: the run that has the length of the sides, and is most like them.
 */
export function trimmedBase({ base = [], ours, theirs }: Hunk): Line[] {
  if (ours.length !== theirs.length || base.length <= ours.length) return base;
  const differences = (a: string, b: string): number => a.split('').filter((letter, at) => letter !== b[at]).length;
  const runs = Array.from({ length: base.length - ours.length + 1 }, (_, at) => base.slice(at, at + ours.length));
  const costs = runs.map((run) =>
    sumOf(
      [...run.entries()],
      ([at, { text }]) => differences(text, ours[at].text) + differences(text, theirs[at].text),
    ),
  );
  return runs[costs.indexOf(Math.min(...costs))];
}

export function hasOnlyPunctuation(lines: readonly Line[]): boolean {
  return lines.every(({ text }) => /^[\s,{}[\]]*$/.test(text));
}

/** The diff3 style leaves the lines that both sides share inside a conflict, which zdiff3 never does. */
export function hasSharedEdge({ ours, theirs }: Hunk): boolean {
  return ours.length > 0 && [0, -1].some((at) => ours.at(at)?.text === theirs.at(at)?.text);
}
