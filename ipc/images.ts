import { z } from 'zod';
import type { Bitmap } from '../shared/draw/scene.ts';
import { request } from './request.ts';

export const imageExtensions: readonly string[] = ['png', 'jpg', 'jpeg', 'bmp', 'gif'];

export const imageRequests = {
  /** The chosen files; none if the user cancels. The dialog starts beside `near`. */
  chooseImages: request(z.object({ title: z.string(), multiple: z.boolean(), near: z.string().optional() })).returns<
    string[]
  >(),
  /** The images directly in the chosen folder, in natural order; null if the user cancels. */
  chooseImageFolder: request(z.object({ title: z.string() })).returns<string[] | null>(),
  /** Decodes an image that the user chose, or that an opened file refers to. From then on it reports `imageChanged`. */
  readImage: request(z.string()).returns<Bitmap>(),
};

export interface ImageEvents {
  /** The image at this path was changed, created or deleted. */
  imageChanged: string;
}
