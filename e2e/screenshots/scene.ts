import upng from '@pdf-lib/upng';
import type { Locator, Page } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resources } from '../../electron/files/resources.ts';
import { test } from '../app.ts';
import { Editor } from '../editor.ts';

const UPNG = upng.default;
const size = { width: 1280, height: 720 };
const COLORS = 256;
/** For thumbnails, charts and the canvas to finish drawing. */
const SETTLE_MILLISECONDS = 1500;

interface Fixtures {
  /** Starts the app at the size of the manual's pictures, on this pack or else on the start screen. */
  open(pack?: string, language?: string): Promise<Editor>;
  /** Opens a copy of the sample pack at the level with this id. */
  openSample(levelId: string): Promise<Editor>;
}

/** A scene drives the real app and takes pictures for the manual. */
export const scene = test.extend<Fixtures>({
  open: async ({ launch }, use) => use(async (pack, language) => new Editor(await launch({ pack, size, language }))),

  openSample: async ({ open, folder }, use) =>
    use(async (levelId) => {
      const pack = join(folder, 'sample.tilepack');
      copyFileSync(resources.samplePack, pack);
      const editor = await open(pack);
      const search = editor.page.getByLabel('Search levels');
      await search.fill(levelId);
      await search.press('Enter');
      await search.fill('');
      await search.blur();
      return editor;
    }),
});

/** Writes docs/images/NAME.png from the window, with the pointer out of the way. */
export async function shoot({ page }: Editor, name: string): Promise<void> {
  await page.mouse.move(1, 1);
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  await savePicture(page, name);
}

/** A palette makes the file several times smaller. */
export async function savePicture(subject: Page | Locator, name: string): Promise<void> {
  const image = UPNG.decode(new Uint8Array(await subject.screenshot()).buffer);
  const png = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLORS);
  writeFileSync(join(resources.root, `docs/images/${name}.png`), new Uint8Array(png));
}

/** A guide's blocks of code in this language, so that a scene runs what the reader sees. */
export function codeIn(guide: string, language: string): string[] {
  const text = readFileSync(join(resources.root, `docs/guides/${guide}.md`), 'utf8').replace(/^ {3}/gm, '');
  return Array.from(text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, code]) => code);
}
