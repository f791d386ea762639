import { catalogueOf } from '../electron/files/catalogues.ts';
import { resources } from '../electron/files/resources.ts';
import { PSEUDO_LANGUAGE } from '../shared/languages.ts';
import { expect, test } from './app.ts';
import { walkScreens } from './screens.ts';
import { pageTexts } from './support/page-text.ts';

/** Plain letters that are right in any language. */
const untranslated = [
  /Tilewright|English/g,
  // The names of keys.
  /\b(Shift|Alt|Enter|Delete|Backspace|Home|End|Tab|PageUp|PageDown)\b|alt\+T/g,
  // The words of the sample's game script, which are its author's.
  /^(Push every box onto a goal\.|Boxes left|floor|things)$/gm,
  // The tooltip of a built-in name gives the English name that files have.
  /(?<=ĥááṽé ííţ ááš )“\w+”/g,
  // The marks that a designer types in a pattern of names.
  /^\{(group|name)\}$/g,
  // The sample's ids, and the paths of files.
  resources.root,
  /\b[a-z\d]+-[a-z\d-]+\b|[\w/-]+(\.[a-z]+)+\b/g,
];

/** A designer's names can be of any length, so lists cut them short. */
const sampleTexts = new Set(
  Object.entries(catalogueOf(PSEUDO_LANGUAGE)).flatMap(([id, text]) => (id.endsWith('// sample') ? String(text) : [])),
);

const isLeftOut = (text: string): boolean =>
  /[a-z]{3}/i.test(untranslated.reduce((rest, known) => rest.replace(known, ''), text));

test('in the pseudo-language, no screen has text that was left out or is clipped', async ({ launch }) => {
  const app = await launch({ language: PSEUDO_LANGUAGE, size: { width: 1280, height: 720 } });
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  /** Each fault, with the first screen that has it. */
  const faults = new Map<string, string>();
  const report = (fault: string, screen: string) => faults.set(fault, faults.get(fault) ?? screen);

  const screens: string[] = [];
  await walkScreens(app, async (screen) => {
    screens.push(screen);
    for (const { text, place, isClipped } of await pageTexts(app.page)) {
      if (isLeftOut(text)) report(`left out: "${text}" (${place})`, screen);
      if (isClipped && !sampleTexts.has(text)) report(`clipped: "${text}" (${place})`, screen);
    }
  });
  const nativeTexts = [
    ...(await app.menuItems()).map(({ label }) => label),
    ...(await app.dialogs()).map(({ title = '' }) => title),
  ];
  for (const text of nativeTexts.filter(isLeftOut)) report(`left out: "${text}"`, 'native menus and dialogs');

  expect([...faults].map(([fault, screen]) => `${screen}: ${fault}`)).toEqual([]);
  expect(screens).toEqual(expect.arrayContaining(['level.new', 'file.exportAs', 'game.pieces', 'objects.types']));
});

test('the check for clipped text finds it', async ({ app }) => {
  await app.page.evaluate(() => {
    document.body.innerHTML = `
      <p style="width: 40px; overflow: hidden; white-space: nowrap">Cut off here</p>
      <p style="width: 40px; overflow: hidden; white-space: nowrap" title="With a tooltip">With a tooltip</p>
      <p style="width: 40px; height: 18px; overflow: hidden">Cut off below</p>
      <p style="width: 40px">It has room</p>
      <select style="width: 40px"><option>A long choice</option></select>`;
  });
  const clipped = (await pageTexts(app.page)).filter(({ isClipped }) => isClipped);
  expect(clipped.map(({ text }) => text)).toEqual(['Cut off here', 'Cut off below', 'A long choice']);
});
