import { z } from 'zod';
import { InputError, LimitError } from '../errors.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import type { DefinitionType } from '../pack/kind.ts';
import { basename } from '../paths.ts';
import { decodeText } from '../text.ts';

export const scriptSchema = z.strictObject({
  /** The file's name, for messages. */
  file: z.string(),
  /** By line, so that git and a merge see which lines changed. */
  lines: z.array(z.string()),
});

/** A designer's ES module. */
export type Script = z.infer<typeof scriptSchema>;

export function scriptOf(path: string, text: string): Script {
  return { file: basename(path), lines: text.split(/\r\n?|\n/) };
}

export function decodeScript(path: string, bytes: Uint8Array): Script {
  if (bytes.length > limits.scriptBytes) throw new LimitError(msg('a script is at most 1 MB'));
  return scriptOf(path, decodeText(bytes));
}

export function isScriptPath(path: string): boolean {
  return /\.m?js$/i.test(path);
}

/** A script has thrown, has passed a limit, or has given something that makes no sense. It names the script. */
export class ScriptError extends InputError {}

const linkSchema = z.strictObject({
  /** The uid of the definition that holds the script. */
  owner: z.string().min(1),
  path: z.string().min(1),
});

/** The file that a script follows. Nothing refers to a link, so no export carries its path. */
export const scriptLinkType: DefinitionType<z.infer<typeof linkSchema>> = {
  type: 'script-link',
  schema: linkSchema,
  references: (data, map) => ({ ...data, owner: map('definition', data.owner) }),
  paths: (data, map) => ({ ...data, path: map(data.path) }),
};
