import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findMessages } from './find-messages.ts';

const [catalogue] = await getCatalogs(getConfig());
const calls = catalogue.sourcePaths.flatMap((file) =>
  findMessages(file, readFileSync(file, 'utf8')).map((call) => ({ ...call, place: `${file}:${call.line}` })),
);

/** A placeholder compiles to its name, its type, and the branches of a plural or a select. */
const placeholdersIn = (tokens) =>
  tokens.filter(Array.isArray).flatMap(([name, , branches]) => {
    const inner = typeof branches === 'object' ? Object.values(branches).filter(Array.isArray) : [];
    return [name, ...inner.flatMap(placeholdersIn)];
  });

it('gives every message the values that it names', () => {
  const faults = calls.flatMap(({ id, values, place }) => {
    const missing = placeholdersIn(compileMessageOrThrow(id)).filter((name) => values && !values.includes(name));
    // In ICU an apostrophe can turn a placeholder into plain text.
    const quoted = /'[{#]/.test(id) ? ['a quoted placeholder'] : [];
    return [...missing, ...quoted].map((fault) => `${place}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

it('has a catalogue that is current', async () => {
  const listed = Object.keys(await catalogue.read('en'));
  expect(listed.sort(), 'run `npm run messages`').toEqual([...new Set(calls.map(({ id }) => id))].sort());
});
