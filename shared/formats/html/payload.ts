/** The id of the JSON script element that the export fills in and the page reads. */
export const PAYLOAD_ELEMENT = 'payload';

/** PNG files in base 64, by picture id. */
export type EmbeddedImages = [id: string, png: string][];

/** What a playable pack's page plays. */
export interface PlayerPayload {
  /** The text of a `.tilepack` that refers to no file. */
  pack: string;
  /** One for each level, in order. Wins are kept under them. */
  fingerprints: string[];
  builtIn: EmbeddedImages;
  /** The pack's own pictures. */
  images: EmbeddedImages;
}
