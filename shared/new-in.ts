/** The items that `old` does not have. It is quick when nearly every item is in its old place, as after most edits. */
export function newIn<Item>(items: readonly Item[], old: readonly Item[] = []): Item[] {
  const moved = items.filter((item, index) => item !== old[index]);
  const known = new Set(old.filter((item, index) => item !== items[index]));
  return moved.filter((item) => !known.has(item));
}
