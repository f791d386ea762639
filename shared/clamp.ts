/** If `most` is below `least`, as for an index into an empty list, the result is `least`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
