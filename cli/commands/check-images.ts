import { readImage } from '../../electron/files/exchange/art.ts';
import { describeError, InputError } from '../../shared/errors.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { ImageRef, Level, Pack } from '../../shared/pack/model.ts';
import { contentFor } from '../../shared/pack/references.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { error } from '../../shared/puzzles/problem.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';

export interface ImageFindings {
  /** Each image is reported once, for the first level that needs it. */
  errors: Map<Level, Problem[]>;
  /** For images that no level refers to, and those that were missing already when they were imported. */
  warnings: Localizable[];
  /** Of the images that can be read, by id. */
  sizes: Map<string, Size>;
}

/** Decodes each of the pack's images, as an export would. */
export function checkImages(pack: Pack): ImageFindings {
  const findings: ImageFindings = { errors: new Map(), warnings: [], sizes: new Map() };
  for (const image of pack.images) {
    const { id } = image;
    const { size, reason } = measure(image);
    if (size) {
      findings.sizes.set(id, size);
      continue;
    }
    const [first, ...others] = pack.levels.filter((level) => isUsedBy(image, level, pack));
    if (!first || image.missing) {
      findings.warnings.push(msg('The image "{id}" cannot be read: {reason}', { id, reason }));
      continue;
    }
    const message = msg(
      '{others, plural, =0 {This level needs} one {This level and # other need} other {This level and # others need}} the image "{id}", which cannot be read: {reason}',
      { others: others.length, id, reason },
    );
    findings.errors.set(first, [...(findings.errors.get(first) ?? []), error('unreadable-image', message)]);
  }
  return findings;
}

function measure({ path }: ImageRef): { size: Size; reason?: undefined } | { size?: undefined; reason: Localizable } {
  try {
    const { width, height } = readImage(path);
    return { size: { width, height } };
  } catch (failure) {
    if (failure instanceof InputError) return { reason: describeError(failure) };
    throw failure;
  }
}

function isUsedBy(image: ImageRef, level: Level, pack: Pack): boolean {
  const replacesPicture = kindOf(level).pictures?.some(({ id }) => id === image.id) ?? false;
  return replacesPicture || contentFor(pack, [level], kinds).images.includes(image);
}
