import ts from 'typescript';

/** A call of `msg` or `t`. */
export interface MessageCall {
  id: string;
  line: number;
  /** The names of the values that it passes, or undefined if they cannot be read from the call alone. */
  values?: string[];
}

export function findMessages(fileName: string, code: string): MessageCall[] {
  const source = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  const calls: MessageCall[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && ['msg', 't'].includes(node.expression.text)) {
      const [id, values] = [node.arguments.at(0), node.arguments.at(1)];
      const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
      if (!id || !ts.isStringLiteralLike(id))
        throw new Error(`${fileName}:${line}: a message's id must be one literal`);
      calls.push({ id: id.text, line, values: values ? namesIn(values) : [] });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return calls;
}

function namesIn(values: ts.Expression): string[] | undefined {
  if (!ts.isObjectLiteralExpression(values)) return undefined;
  const names = values.properties.flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
  return names.length === values.properties.length ? names : undefined;
}
