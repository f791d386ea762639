import { strFromU8 } from 'fflate';
import { requireFileSize } from '../../limits.ts';
import { msg } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { builtInPicture } from '../../pack/own-pictures.ts';
import { contentFor } from '../../pack/references.ts';
import { levelFields, writePlanes } from '../../pack/write.ts';
import type { ExportContext, Exporter, FileProgress } from '../../puzzles/file-format.ts';
import { fingerprintOf } from '../../puzzles/fingerprint.ts';
import { firstLevels, linkedLevels } from '../../puzzles/linked-levels.ts';
import { writePack } from '../../puzzles/pack-file.ts';
import { defaultPlayOptions } from '../../puzzles/play-options.ts';
import { whyNoGame } from '../../puzzles/playable.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { decodeText, encodeText } from '../../text.ts';
import { PicturesInUse } from './art-in-use.ts';
import { PAYLOAD_ELEMENT, type PlayerPayload } from './payload.ts';

const END_OF_OPENING_TAG = `id="${PAYLOAD_ELEMENT}" type="application/json">`;

const LEVELS_PER_STEP = 50;

export const htmlExporter: Exporter = {
  format: 'html',
  label: msg('Playable pack (HTML)'),
  rank: 20,
  description: msg('One web page that plays every level offline, by mouse or touch, for sending to testers.'),
  playable: true,
  refusal: whyNoGame,
  files: (context) => [{ name: 'index.html', bytes: (progress) => writePage(context, progress) }],
};

async function writePage(context: ExportContext, progress?: FileProgress): Promise<Uint8Array> {
  const withScripts = context.pack.levels.some((level) => kindOf(level).rules?.runsScript);
  const template = context.playerTemplate({ withScripts });
  if (!template.includes(END_OF_OPENING_TAG)) throw new Error('The player page has no place for a pack');
  // Without a "<", no name or note can end the element or start another.
  const json = JSON.stringify(await payloadOf(context, progress)).replaceAll('<', '\\u003c');
  requireFileSize(json.length);
  return encodeText(template.replace(END_OF_OPENING_TAG, () => END_OF_OPENING_TAG + json));
}

/** Adds the linked levels, without which a game cannot be played. */
function withLinkedLevels(chosen: readonly Level[], whole: Pack): Level[] {
  // A chosen level may differ from the pack's, such as when its random layout was fixed for the export.
  const levels = [...chosen.flatMap((level) => linkedLevels(whole, level) ?? []), ...chosen];
  const byUid = new Map(levels.map((level) => [level.uid, level]));
  return whole.levels.flatMap(({ uid }) => byUid.get(uid) ?? []);
}

async function payloadOf(context: ExportContext, progress?: FileProgress): Promise<PlayerPayload> {
  const { pack, art, play: options = defaultPlayOptions } = context;
  const whole = { ...pack, levels: context.allLevels };
  const levels = withLinkedLevels(pack.levels, whole);
  const content = contentFor(pack, levels, kinds);
  const text = decodeText(writePack({ ...content, name: pack.name, images: [], levels: [] }));
  const payload: PlayerPayload = { pack: text, levels: [], menu: [], options, builtIn: [], images: [] };

  const pictures = new PicturesInUse(content, art);
  const starts = new Set(firstLevels(whole).map(({ uid }) => uid));
  const places = new Map(levels.map(({ uid }, index) => [uid, index]));
  for (const [index, level] of levels.entries()) {
    if (index % LEVELS_PER_STEP === 0) await progress?.(index / levels.length);
    pictures.add(level);
    payload.levels.push(storedForPlay(level));
    if (!starts.has(level.uid)) continue;
    const linked = linkedLevels(whole, level)?.flatMap(({ uid }) => places.get(uid) ?? []);
    payload.menu.push({ index, fingerprint: fingerprintOf(level, whole), linked });
  }

  let size = 0;
  for (const id of pictures.ids) {
    const bitmap = art.bitmap(id);
    if (!bitmap) continue;
    const png = context.encodePng(bitmap);
    requireFileSize((size += (png.length * 4) / 3));
    const encoded = btoa(strFromU8(png, true));
    if (art.imageIds.includes(id)) payload.images.push([id, encoded]);
    else payload.builtIn.push([builtInPicture(id), encoded]);
  }
  return payload;
}

/** Removes the designer's planning fields, which testers should not see. */
function storedForPlay(level: Level): PlayerPayload['levels'][number] {
  const kind = kindOf(level);
  const fields = levelFields(kind, { ...level, tags: [], target: undefined, variantOf: undefined });
  const stored = { ...(fields as PlayerPayload['levels'][number]), planes: writePlanes(kind, level) };
  return stored;
}
