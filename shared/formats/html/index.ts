import { strFromU8 } from 'fflate';
import { requireFileSize } from '../../limits.ts';
import { msg } from '../../messages.ts';
import type { Pack } from '../../pack/model.ts';
import { builtInPicture } from '../../pack/own-pictures.ts';
import { contentFor } from '../../pack/references.ts';
import type { ExportContext, Exporter } from '../../puzzles/file-format.ts';
import { fingerprintOf } from '../../puzzles/fingerprint.ts';
import { linkedLevels } from '../../puzzles/linked-levels.ts';
import { writePack } from '../../puzzles/pack-file.ts';
import { whyNoGame } from '../../puzzles/playable.ts';
import { kinds } from '../../puzzles/registry.ts';
import { decodeText, encodeText } from '../../text.ts';
import { picturesInUse } from './art-in-use.ts';
import { PAYLOAD_ELEMENT, type PlayerPayload } from './payload.ts';

const END_OF_OPENING_TAG = `id="${PAYLOAD_ELEMENT}" type="application/json">`;

export const htmlExporter: Exporter = {
  format: 'html',
  label: msg('Playable pack (HTML)'),
  rank: 20,
  description: msg('One web page that plays every level offline, by mouse or touch, for sending to testers.'),
  refusal: whyNoGame,
  files: (context) => [{ name: 'index.html', bytes: () => writePage(context) }],
};

function writePage(context: ExportContext): Uint8Array {
  const template = context.playerTemplate();
  if (!template.includes(END_OF_OPENING_TAG)) throw new Error('The player page has no place for a pack');
  // Without a "<", no name or note can end the element or start another.
  const json = JSON.stringify(payloadOf(context)).replaceAll('<', '\\u003c');
  return encodeText(template.replace(END_OF_OPENING_TAG, () => END_OF_OPENING_TAG + json));
}

/** A game cannot be played without the levels that it goes on in. */
function withLinkedLevels({ pack, allLevels }: ExportContext): Pack {
  const whole = { ...pack, levels: allLevels };
  const wanted = new Set(pack.levels.flatMap((level) => linkedLevels(whole, level) ?? level));
  return { ...pack, levels: allLevels.filter((level) => wanted.has(level)) };
}

function payloadOf(context: ExportContext): PlayerPayload {
  const { art } = context;
  const pack = withLinkedLevels(context);
  const content = contentFor(pack, pack.levels, kinds);
  const text = decodeText(writePack({ ...pack, ...content, images: [] }));
  const payload: PlayerPayload = {
    pack: text,
    fingerprints: pack.levels.map((level) => fingerprintOf(level, pack)),
    builtIn: [],
    images: [],
  };
  let size = text.length;
  for (const id of picturesInUse(content, art)) {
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
