import { strToU8 } from 'fflate';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { PAYLOAD_ELEMENT, type EmbeddedImages, type PlayerPayload } from '../../shared/formats/html/payload.ts';
import { contextOf } from '../../shared/pack/context.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { readPack } from '../../shared/puzzles/pack-file.ts';
import { encodeText } from '../../shared/text.ts';
import { decodeImage } from '../art/canvas.ts';
import type { ArtStore } from '../art/store.ts';
import type { LevelVersion } from './progress.ts';

/** Reads the pack that the export put in this page, and puts its pictures in `art`. */
export async function loadEmbeddedPack(art: ArtStore): Promise<{ pack: Pack; versions: LevelVersion[] }> {
  const payload = JSON.parse(document.getElementById(PAYLOAD_ELEMENT)?.textContent ?? '') as PlayerPayload;
  const pack = readPack(encodeText(payload.pack));
  const [builtIn, images] = await Promise.all([decodeAll(payload.builtIn), decodeAll(payload.images)]);
  art.setSources({ builtIn, images, ...contextOf(pack) });
  return { pack, versions: pack.levels.map(({ id }, index) => ({ id, fingerprint: payload.fingerprints[index] })) };
}

async function decodeAll(images: EmbeddedImages): Promise<Map<string, Bitmap>> {
  const decoded = images.map(
    async ([id, png]) => [id, await decodeImage(new Blob([strToU8(atob(png), true)]))] as const,
  );
  return new Map(await Promise.all(decoded));
}
