import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { msg } from '../messages.ts';
import { derivedUid } from '../pack/uids.ts';
import { basename, parse } from '../paths.ts';
import type { Exporter, Imported, ImportSource } from '../puzzles/file-format.ts';
import { formatScriptType, type FormatDefinition } from '../sandbox/format-script.ts';
import { withSandbox, type Driver } from '../sandbox/sandbox.ts';
import type { FormatScript } from '../sandbox/script-types.ts';
import type { Script } from '../sandbox/script.ts';
import { decodeImport, decodeText, encodeText } from '../text.ts';
import { exportData } from './json/index.ts';
import { readLevels } from './json/read.ts';
import { statedFields } from './json/stated-fields.ts';

const MOST_FILES = 50_000;

/** A script's time limit grows by the usual limit for every this many characters of input. */
const CHARACTERS_PER_LIMIT = 1_000_000;

/**
 * Runs inside QuickJS. Each result is stored under its function's name, so that an error can say which function
 * returned it.
 */
function driveFormat(format: FormatScript): object {
  return {
    outline: () => ({
      ...format,
      reads: typeof format.read === 'function',
      writes: typeof format.write === 'function',
    }),
    hasLayers: () => 'layers' in format,
    write: (pack: string) => ({ write: format.write?.(JSON.parse(pack) as never) }),
    read: ([text, fileName]: string[]) => ({ read: format.read?.(text, fileName) }),
  };
}

const driver: Driver = [driveFormat];

const outlineSchema = z.object({
  name: z.string().min(1),
  label: z.string().min(1).optional(),
  extension: z.string().default(''),
  reads: z.boolean(),
  writes: z.boolean(),
});

export function isGameScript(script: Script): boolean {
  return withSandbox(script, driver, (sandbox) => sandbox.call('hasLayers', null, z.boolean()));
}

/** Loads a script to learn what it can do. Two scripts of one name are versions of one format. */
export function readFormat(script: Script): FormatDefinition {
  const {
    name,
    label = name,
    extension,
    reads,
    writes,
  } = withSandbox(script, driver, (sandbox) => sandbox.call('outline', null, outlineSchema));
  if (!reads && !writes) throw new InputError(msg('a format script needs a function read or write'), [script.file]);
  const { type } = formatScriptType;
  const data = { extension: extension.replace(/^\./, '').toLowerCase(), reads, writes, script };
  return { uid: derivedUid(type, name), type, name: label, data };
}

function call<Result>(script: Script, method: string, input: string | string[], schema: z.ZodType<Result>): Result {
  const timeFactor = 1 + Math.floor([input].flat()[0].length / CHARACTERS_PER_LIMIT);
  return withSandbox(script, driver, (sandbox) => sandbox.call(method, input, schema, { timeFactor }));
}

/** As `ExportOptions.format` names one of a pack's scripts. */
export function formatNameOf({ uid }: Pick<FormatDefinition, 'uid'>): string {
  return `script:${uid}`;
}

export function scriptExporter(format: FormatDefinition): Exporter {
  const { script, writes } = format.data;
  return {
    format: formatNameOf(format),
    label: format.name,
    rank: 100,
    description: msg('Written by your script {file}.', { file: script.file }),
    reportsNames: true,
    files({ pack, allLevels, art }) {
      if (!writes) throw new InputError(msg('this script has no function write'), [script.file]);
      const data = decodeText(exportData(pack, allLevels, art).data);
      const files = Object.entries(
        call(script, 'write', data, z.object({ write: z.record(z.string().min(1), z.string()) })).write,
      );
      if (files.length === 0) throw new InputError(msg('write returned no file for these levels'), [script.file]);
      if (files.length > MOST_FILES) {
        throw new InputError(msg('write returned more than {most, number} files', { most: MOST_FILES }), [script.file]);
      }
      return files.map(([name, text]) => ({ name, bytes: () => encodeText(text) }));
    },
  };
}

export function readWithScript({ data: { script, reads } }: FormatDefinition, source: ImportSource): Imported {
  if (!reads) throw new InputError(msg('this script has no function read'), [script.file]);
  const input = [decodeImport(source.bytes, source.encoding), basename(source.path)];
  const { read } = call(script, 'read', input, z.object({ read: z.array(z.unknown()) }));
  const content = { images: [], tilesets: [], definitions: source.games ?? [] };
  const imported = within(script.file, () => readLevels(read, content, parse(source.path).name));
  return read.length > 0
    ? { ...imported, stated: read.map(statedFields) }
    : { ...imported, notes: [msg('{file} found no level in it.', { file: script.file })] };
}
