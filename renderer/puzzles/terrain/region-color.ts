/** Steps of the golden angle keep neighbouring numbers far apart in hue. */
export function regionColor(region: number, opacity = 1): string {
  return `hsl(${(160 + region * 137.5) % 360} 90% 58% / ${opacity})`;
}
