/** Finds the levels that a cell of a file may mean: the one that it names exactly, or else those with its loose form. */
export class LevelFinder<Found> {
  private readonly exact = new Map<string, Found[]>();
  private readonly loose = new Map<string | number, Found[]>();

  constructor(
    levels: readonly Found[],
    /** Null for a level that a cell cannot name. */
    nameOf: (level: Found) => string | null,
    /** What a spreadsheet leaves unchanged. It writes 007 as 7 and 1.10 as 1.1, so for a number that is its value. */
    private readonly looseForm: (text: string) => string | number,
  ) {
    const add = <Key>(map: Map<Key, Found[]>, key: Key, level: Found): unknown =>
      map.get(key)?.push(level) ?? map.set(key, [level]);
    for (const level of levels) {
      const name = nameOf(level);
      if (name === null) continue;
      add(this.exact, name, level);
      add(this.loose, looseForm(name), level);
    }
  }

  find(cell: string): readonly Found[] {
    return this.exact.get(cell) ?? this.findLoosely(cell);
  }

  /** Also the levels that a spreadsheet would write in the same way. */
  findLoosely(cell: string): readonly Found[] {
    return this.loose.get(this.looseForm(cell)) ?? [];
  }
}
