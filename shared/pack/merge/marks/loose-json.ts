import { InputError } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { attempt } from '../attempt.ts';
import { isObject, type JsonObject } from '../values.ts';
import { lineAt, type Line } from './hunks.ts';

// A side that is rebuilt from conflict marks also has the other side's clean changes. So it may lack a comma or a
// bracket, have one too many, or hold a key twice. No JSON parser accepts that.

export interface LooseJson {
  root: JsonObject;
  /** The first and last line of each object. */
  spans: ReadonlyMap<unknown, { start: number; end: number }>;
}

/** A key with its colon, a string, a bracket, or any other word. Commas are left out. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(?:\s*:)?|[{}[\]]|[^\s,{}[\]]+/g;

/** Uses the brackets if they are balanced, and otherwise the indentation. */
export function parseLoosely(lines: readonly Line[]): LooseJson {
  const parsed = attempt(() => new Parser(false).parse(lines));
  return parsed instanceof InputError ? new Parser(true).parse(lines) : parsed;
}

interface Open {
  value: JsonObject | unknown[];
  indent: number;
  /** The key whose value comes next. */
  key?: string;
}

class Parser {
  private readonly top: unknown[] = [];
  private readonly stack: Open[] = [{ value: this.top, indent: -1 }];
  private readonly spans = new Map<unknown, { start: number; end: number }>();
  private line: Line = { text: '', number: 0, isMarked: false };
  private indent = 0;

  constructor(private readonly byIndent: boolean) {}

  parse(lines: readonly Line[]): LooseJson {
    for (const line of lines) {
      this.line = line;
      this.indent = line.text.search(/\S/);
      line.text.match(TOKEN)?.forEach((token, index) => this.read(token, index === 0));
    }
    const [root] = this.top;
    if (this.stack.length > 1) this.fail(msg('the JSON ends too early; the file may be cut short'));
    if (this.top.length > 1 || !isObject(root)) this.fail(msg('the text around the conflict marks is not one pack'));
    return { root, spans: this.spans };
  }

  private get open(): Open {
    return this.stack[this.stack.length - 1];
  }

  private read(token: string, startsLine: boolean): void {
    const closes = token === '}' || token === ']';
    if (this.byIndent && startsLine) {
      while (this.open.indent > this.indent || (this.open.indent === this.indent && !closes)) this.close();
      if (closes && this.open.indent < this.indent) return;
    }
    if (closes) {
      if (Array.isArray(this.open.value) !== (token === ']')) this.tolerate(token);
      if (this.stack.length === 1) this.reject(token);
      this.close();
    } else if (token === '{' || token === '[') {
      this.begin(token === '{' ? {} : [], this.indent);
    } else if (token.endsWith(':') && token.startsWith('"')) {
      this.readKey(String(this.decode(token.slice(0, -1))));
    } else {
      this.add(this.decode(token));
    }
  }

  private readKey(key: string): void {
    const { value, indent } = this.open;
    if (Array.isArray(value)) {
      this.tolerate(key);
      this.begin({}, (indent + this.indent) / 2);
    } else if (key === Object.keys(value)[0] && this.stack.length > 2 && Array.isArray(this.stack.at(-2)?.value)) {
      // The brackets between two items of a list are gone.
      this.close();
      this.begin({}, indent);
    }
    this.open.key = key;
  }

  private begin(value: Open['value'], indent: number): void {
    const { value: parent, key } = this.open;
    const earlier = !Array.isArray(parent) && key !== undefined && Object.hasOwn(parent, key) && parent[key];
    // Each side added the same plane in another place.
    const joined = isObject(earlier) && isObject(value) ? earlier : value;
    this.add(joined);
    this.stack.push({ value: joined, indent });
    if (!this.spans.has(joined)) this.spans.set(joined, { start: this.line.number, end: this.line.number });
  }

  private close(): void {
    const span = this.spans.get(this.stack.pop()?.value);
    if (span) span.end = this.line.number;
  }

  private add(value: unknown): void {
    const { open } = this;
    if (Array.isArray(open.value)) return void open.value.push(value);
    if (open.key === undefined) this.tolerate(this.line.text.trim());
    const key = open.key ?? `line ${this.line.number}`;
    open.key = undefined;
    // If a key has two values, the one between the conflict marks belongs to this side.
    if (Object.hasOwn(open.value, key) && !this.line.isMarked) return;
    Object.defineProperty(open.value, key, { value, enumerable: true, writable: true, configurable: true });
  }

  private decode(token: string): unknown {
    try {
      return JSON.parse(token);
    } catch {
      return this.reject(token);
    }
  }

  private tolerate(token: string): void {
    if (!this.byIndent) this.reject(token);
  }

  private reject(token: string): never {
    return this.fail(msg('"{found}" is not valid JSON here', { found: token.slice(0, 20) }));
  }

  private fail(problem: InputError['problem']): never {
    throw new InputError(problem, [lineAt(this.line.number)]);
  }
}
