import { expect, it } from 'vitest';
import { parseJsonText } from './json.ts';

it.each([
  ['{\n  "a": 1,\n}\n', 'line 2, column 9: JSON allows no comma before "}"'],
  ['{"a": [1, 2, ], "b": 1}', 'line 1, column 12: JSON allows no comma before "]"'],
  ['{"a": 1}}', 'line 1, column 9: "}" is not valid JSON here'],
  ['{"a": 1,\n"b": }', 'line 2, column 6: "}" is not valid JSON here'],
  ['{"a": 1} // note', '"// note" is not valid JSON here'],
  ['{"a": 1,', 'the JSON ends too early'],
  ['{"a": [1, {}]', 'the JSON ends too early'],
  ['{"a": "unfini', 'the JSON ends too early'],
])('names the fault in %j', (text, message) => {
  expect(() => parseJsonText(text)).toThrow(message);
});
