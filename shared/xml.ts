import { parseXml, XmlDocumentType, XmlElement, XmlError, type XmlDocument } from '@rgrove/parse-xml';
import { InputError } from './errors.ts';
import { msg } from './messages.ts';

export type { XmlElement };

/** The root element of a well-formed file. Entities are never expanded, and a file that declares any is refused. */
export function readXml(file: string): XmlElement {
  const text = file.trim();
  if (!text) throw new InputError(msg('the file is empty'));
  const { root, children } = parse(text);
  if (children.some((node) => node instanceof XmlDocumentType && node.internalSubset?.includes('<!ENTITY'))) {
    throw new InputError(ENTITIES_REFUSED);
  }
  if (!root) throw new InputError(msg('the file holds no XML'));
  return root;
}

/** The elements directly inside `parent`: all of them, or those with the given name. */
export function childElements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && (name === undefined || node.name === name),
  );
}

export function childElement(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childElements(parent, name).at(0);
}

const ENTITIES_REFUSED = msg('XML entities are not supported; write out the text that they stand for');

function parse(text: string): XmlDocument {
  try {
    return parseXml(text, {
      preserveDocumentType: true,
      resolveUndefinedEntity: (entity) => {
        throw new InputError(ENTITIES_REFUSED, [entity]);
      },
    });
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(msg('the XML is nested too deeply'));
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0];
    throw new InputError(msg('the XML is damaged or cut short ({cause})', { cause }), [
      msg('line {line}', { line: error.line }),
    ]);
  }
}
