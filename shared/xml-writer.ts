import XmlBuilder from 'fast-xml-builder';
import { encodeText } from './text.ts';

export type XmlNode = Record<string, unknown>;

const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

// In an attribute, line breaks and tabs are escaped too, because readers turn them into spaces there.
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};

const escaper =
  (special: RegExp) =>
  (_name: string, value: unknown): string =>
    String(value)
      .replace(NOT_IN_XML, '')
      .replace(special, (character) => ESCAPES[character]);

/** XML has no way to write most control characters, so they are left out. */
export function fitsInXml(text: string): boolean {
  return text.search(NOT_IN_XML) < 0;
}

/** Attributes that are undefined are not written. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined> = {},
  content: readonly XmlNode[] | string = [],
): XmlNode {
  return {
    [name]: typeof content === 'string' ? [{ '#text': content }] : content,
    ':@': Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined)),
  };
}

export function writeXml(root: XmlNode): Uint8Array {
  const builder = new XmlBuilder({
    preserveOrder: true,
    format: true,
    indentBy: ' ',
    ignoreAttributes: false,
    attributeNamePrefix: '',
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
    processEntities: false,
    attributeValueProcessor: escaper(/[&<>"\t\n\r]/g),
    tagValueProcessor: escaper(/[&<>"\r]/g),
  });
  return encodeText(`<?xml version="1.0" encoding="UTF-8"?>\n${builder.build([root]).trim()}\n`);
}
