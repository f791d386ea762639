/** The ids of this kind's pictures. */
export const minesArt = {
  cover: 'mines/cover',
  flag: 'mines/flag',
  wrongFlag: 'mines/wrong-flag',
  mine: 'mines/mine',
  blast: 'mines/blast',
  start: 'mines/start',
} as const;

/** For 1 to 8. */
export function numberArt(number: number): string {
  return `mines/number-${number}`;
}

export const allMinesArt: readonly string[] = [
  ...Object.values(minesArt),
  ...Array.from({ length: 8 }, (_, index) => numberArt(index + 1)),
];
