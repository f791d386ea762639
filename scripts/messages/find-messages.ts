import ts from 'typescript';
import { replaceSampleTexts, type SampleTexts } from '../../electron/files/sample-texts.ts';

const MESSAGE_FUNCTIONS = ['msg', 't', 'msgPattern'];

/** A call of one of those functions, or a text of the sample pack. */
export interface MessageCall {
  id: string;
  line: number;
  /** The names of the values that it passes, or undefined if they cannot be read from the call alone. */
  values?: string[];
}

export function findMessages(fileName: string, code: string): MessageCall[] {
  if (fileName.endsWith('.tilepack')) return sampleMessages(code);
  const source = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  const calls: MessageCall[] = [];
  const visit = (node: ts.Node): void => {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      MESSAGE_FUNCTIONS.includes(node.expression.text)
    ) {
      const [id, values] = [node.arguments.at(0), node.arguments.at(1)];
      const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
      if (!id || !ts.isStringLiteralLike(id))
        throw new Error(`${fileName}:${line}: a message's id must be one literal`);
      // A pattern takes its values from the sentence that it fits.
      const noValues = node.expression.text === 'msgPattern' ? undefined : [];
      calls.push({ id: id.text, line, values: values ? namesIn(values) : noValues });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return calls;
}

function sampleMessages(text: string): MessageCall[] {
  const calls: MessageCall[] = [];
  replaceSampleTexts(JSON.parse(text) as SampleTexts, (id) => {
    calls.push({ id, line: 1, values: [] });
    return id;
  });
  return calls;
}

function namesIn(values: ts.Expression): string[] | undefined {
  if (!ts.isObjectLiteralExpression(values)) return undefined;
  const names = values.properties.flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
  return names.length === values.properties.length ? names : undefined;
}
