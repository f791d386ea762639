import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { derivedUid } from '../../pack/uids.ts';
import { decodeImport } from '../../text.ts';
import { childElements, readXml, type XmlElement } from '../../xml.ts';
import { decodeBase64 } from './base64.ts';
import type { Json } from './model.ts';

// An image may lie inside a TMX or TSX file. Its path is then that file's, a # and a checksum of the image's text.

const EMBEDDED_PATH = /^(.+)#([0-9a-f]{16})\.embedded$/;

const embeddedSchema = z.object({ $elements: z.array(z.object({ name: z.string(), content: z.unknown() })) });

function checksumOf(base64: string): string {
  return derivedUid(base64.replace(/\s/g, ''));
}

/** The path of the image inside a tileset, a tile or an image layer of the file `holder`, if there is one. */
export function embeddedPath(holder: string, { $image }: Json): string | undefined {
  const data = embeddedSchema.safeParse($image).data?.$elements.find(({ name }) => name === 'data')?.content;
  return typeof data === 'string' ? `${holder}#${checksumOf(data)}.embedded` : undefined;
}

export function isEmbedded(path: string): boolean {
  return EMBEDDED_PATH.test(path);
}

/** The bytes of an image's file, or of one that lies inside another. */
export function imageBytes(path: string, readFile: (path: string) => Uint8Array): Uint8Array {
  const [, holder, checksum] = EMBEDDED_PATH.exec(path) ?? ([] as undefined[]);
  if (holder === undefined) return readFile(path);
  const textsIn = (element: XmlElement): string[] =>
    element.name === 'image'
      ? childElements(element, 'data').map(({ text }) => text)
      : childElements(element).flatMap(textsIn);
  const found = textsIn(readXml(decodeImport(readFile(holder), undefined))).find(
    (text) => checksumOf(text) === checksum,
  );
  if (found === undefined) throw new InputError(msg('it no longer holds this image'), [holder]);
  return decodeBase64(found);
}
