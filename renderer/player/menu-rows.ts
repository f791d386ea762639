/** A row of the menu: the heading of a group, or the levels from `first` up to, but not including, `end`. */
export type MenuRow = { section: number } & ({ heading: string } | { first: number; end: number });

/** Each run of levels in one group is a section, and starts a new row. Between groups, a run without one has an empty heading. */
export function menuRows(levels: readonly { group?: string }[], columns: number): MenuRow[] {
  const rows: MenuRow[] = [];
  let section = 0;
  for (const [index, { group }] of levels.entries()) {
    if (group !== levels[index - 1]?.group) {
      section = index;
      rows.push({ section, heading: group ?? '' });
    }
    const last = rows.at(-1);
    if (last && 'first' in last && last.end - last.first < columns) last.end++;
    else rows.push({ section, first: index, end: index + 1 });
  }
  return rows;
}
