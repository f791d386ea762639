import { z } from 'zod';
import { InputError, LimitError } from '../../errors.ts';
import { parseJson, validate } from '../../json.ts';
import { msg } from '../../messages.ts';
import { attemptSchema, feedbackSchema, playtestLimits, testerSchema } from '../../pack/playtests.ts';

export const RESULTS_FORMAT = 'tilewright-results';
export const RESULTS_EXTENSION = 'tileresults';
export const RESULTS_VERSION = 1;

export const sentAttemptSchema = attemptSchema
  .omit({ tester: true, confirmed: true, moveCount: true })
  .extend({ moves: z.array(z.unknown()) })
  .strip();

export const sentFeedbackSchema = feedbackSchema.omit({ tester: true }).strip();

const envelopeSchema = z.object({ format: z.literal(RESULTS_FORMAT), version: z.int().min(1) });

const resultsFileSchema = envelopeSchema.extend({
  /** The pack's name, for messages. Levels are known by their uids. */
  pack: z.string(),
  tester: testerSchema.strip(),
  attempts: z.array(sentAttemptSchema),
  feedback: z.array(sentFeedbackSchema),
});

export type SentAttempt = z.infer<typeof sentAttemptSchema>;
export type SentFeedback = z.infer<typeof sentFeedbackSchema>;

/** What Send results saves: all that one tester has done in a playable pack so far. */
export type ResultsFile = z.infer<typeof resultsFileSchema>;

/** Browsers and chat programs may add a number or another ending to the name. */
export function hasResultsName(name: string): boolean {
  return new RegExp(`\\.${RESULTS_EXTENSION}\\b[^/\\\\]*$`, 'i').test(name);
}

export function requireResultsSize(bytes: number): void {
  if (bytes <= playtestLimits.fileBytes) return;
  throw new LimitError(
    msg('{size} MB is over the limit of 16 MB for a file of results', { size: Math.ceil(bytes / 1024 / 1024) }),
  );
}

/** Throws an InputError with the place and the cause. The caller adds the file's name. */
export function readResultsFile(bytes: Uint8Array): ResultsFile {
  requireResultsSize(bytes.length);
  const json = parseJson(bytes);
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new InputError(msg('this file was not saved by “Send results” in a playable pack'));
  if (envelope.data.version > RESULTS_VERSION)
    throw new InputError(msg('these results come from a newer Tilewright; update it to read them'));
  return validate(resultsFileSchema, json);
}
