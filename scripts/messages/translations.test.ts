import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { describe, expect, it } from 'vitest';
import { catalogueOf } from '../../electron/files/catalogues.ts';
import { languages } from '../../shared/languages.ts';

const sources = PO.parse(readFileSync('locales/en.po', 'utf8')).items.map(({ msgid, msgstr }) => [msgid, msgstr[0]]);

/** A placeholder compiles to its name, its type, and the branches of a plural or a select. */
const placeholdersIn = (tokens) =>
  tokens.filter(Array.isArray).flatMap(([name, type, options]) => {
    const branches = typeof options === 'object' ? Object.values(options).filter(Array.isArray) : [];
    // A count that only chooses between "is" and "are" means nothing in a language without plurals.
    const isNeeded = type !== 'plural' || branches.some((branch) => branch.includes('#'));
    const lacksOther = typeof options === 'object' && !('other' in options);
    return [{ name, isNeeded, lacksOther, isPercent: options === 'percent' }, ...branches.flatMap(placeholdersIn)];
  });

function faultsOf(source, translation) {
  if (!translation?.trim()) return ['it is missing'];
  let translated;
  try {
    translated = placeholdersIn(compileMessageOrThrow(translation));
  } catch {
    return ['it does not compile'];
  }
  const original = placeholdersIn(compileMessageOrThrow(source));
  const lacks = (list, { name, isPercent }) => !list.some((each) => each.name === name && each.isPercent === isPercent);
  return [
    ...original.filter((each) => each.isNeeded && lacks(translated, each)).map(({ name }) => `it lacks {${name}}`),
    ...translated.filter((each) => lacks(original, each)).map(({ name }) => `the English has no such {${name}}`),
    ...translated.filter(({ lacksOther }) => lacksOther).map(({ name }) => `{${name}} has no branch "other"`),
  ];
}

it.each(languages.filter((language) => language !== 'en'))(
  '%s has a valid translation of every message',
  (language) => {
    const catalogue = catalogueOf(language);
    const faults = sources.flatMap(([id, source]) => faultsOf(source, catalogue[id]).map((fault) => `${id}: ${fault}`));
    expect(faults, 'see docs/languages.md').toEqual([]);
  },
);

describe('a translation is refused', () => {
  it.each([
    ['Save', undefined, 'it is missing'],
    ['Save', ' ', 'it is missing'],
    ['Open {name}', '打开{name', 'it does not compile'],
    ['Open {name}', '打开', 'it lacks {name}'],
    ['Open', '打开{name}', 'the English has no such {name}'],
    ['{n, plural, one {# level} other {# levels}}', '关卡', 'it lacks {n}'],
    ['{n, plural, one {# level} other {# levels}}', '{n, plural, =1 {# 关}}', '{n} has no branch "other"'],
    ['{rate, number, percent}', '{rate}', 'it lacks {rate}'],
  ])('for %j as %j, because %s', (source, translation, fault) => {
    expect(faultsOf(source, translation)).toContain(fault);
  });
});
