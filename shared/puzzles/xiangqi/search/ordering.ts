/** Brings the best-scored move of `index` to `end` forward and returns it. Searches rarely need a full sort. */
export function takeBest(list: Int32Array, scores: Int32Array, index: number, end: number): number {
  let best = index;
  for (let other = index + 1; other < end; other++) {
    if (scores[other] > scores[best]) best = other;
  }
  const move = list[best];
  list[best] = list[index];
  scores[best] = scores[index];
  list[index] = move;
  return move;
}
