/** `wanted` if it is free; otherwise `wanted-2`, `wanted-3` and so on. */
export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${wanted}-${number}`;
  return id;
}

/** The first free id that counts on from `previous`: `007` is followed by `008`, and `cave` by `cave-2`. */
export function nextId(previous: string, taken: ReadonlySet<string>): string {
  const [, stem, digits] = /^(.*?)(\d{1,9})$/s.exec(previous) ?? [];
  if (!digits) return freeId(previous, taken);
  for (let number = Number(digits) + 1; ; number++) {
    const id = stem + String(number).padStart(digits.length, '0');
    if (!taken.has(id)) return id;
  }
}
