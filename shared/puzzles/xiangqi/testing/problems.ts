/** A mate in 8 in which every move is a check. */
export const RUN_OF_CHECKS = '1N2k4/1N7/b2a1a3/2CR5/1C4b2/9/9/2r6/1p2p4/5K3 w';
export const MATE_IN_SIX = '2N1k4/4a4/1P7/9/9/9/9/9/9/3K5 w';
export const MATE_IN_TWO = '4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w';

/** The same problem for the other side. */
export function forBlack(fen: string): string {
  const swapCase = (letter: string): string => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  return `${[...fen.split(' ')[0]].reverse().join('').replace(/[a-z]/gi, swapCase)} b`;
}
