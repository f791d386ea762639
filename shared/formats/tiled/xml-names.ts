/** The element for each type of layer. */
export const LAYER_ELEMENTS: ReadonlyMap<unknown, string> = new Map([
  ['tilelayer', 'layer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** An element that is newer than Tilewright, or another tool's. */
export interface OtherElement {
  name: string;
  attributes: Record<string, string>;
  content: OtherElement[] | string;
}
