/** Brings the best-scored move of `index` to `end` forward and returns it. Searches rarely need a full sort. */
export function takeBest(list: Int32Array, scores: Int32Array, index: number, end: number): number {
  let best = index;
  for (let other = index + 1; other < end; other++) {
    if (scores[other] > scores[best]) best = other;
  }
  const move = list[best];
  const score = scores[best];
  list[best] = list[index];
  scores[best] = scores[index];
  list[index] = move;
  scores[index] = score;
  return move;
}
