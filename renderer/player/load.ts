import { strToU8 } from 'fflate';
import type { Bitmap } from '../../shared/draw/scene.ts';
import {
  openPayload,
  PAYLOAD_ELEMENT,
  type EmbeddedImages,
  type PlayablePack,
  type PlayerPayload,
} from '../../shared/formats/html/payload.ts';
import { decodeImage } from '../art/canvas.ts';
import type { ArtStore } from '../art/store.ts';

/** Reads the pack that the export put in this page, and puts its pictures in `art`. */
export async function loadEmbeddedPack(art: ArtStore): Promise<PlayablePack> {
  const payload = JSON.parse(document.getElementById(PAYLOAD_ELEMENT)?.textContent ?? '') as PlayerPayload;
  const pack = openPayload(payload);
  const [builtIn, images] = await Promise.all([decodeAll(payload.builtIn), decodeAll(payload.images)]);
  art.setSources({ builtIn, images, ...pack.context });
  return pack;
}

async function decodeAll(images: EmbeddedImages): Promise<Map<string, Bitmap>> {
  const decoded = images.map(
    async ([id, png]) => [id, await decodeImage(new Blob([strToU8(atob(png), true)]))] as const,
  );
  return new Map(await Promise.all(decoded));
}
