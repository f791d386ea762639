/** From Tiled's `#aarrggbb` or `#rrggbb` to `#rrggbb[aa]`. Undefined for anything else. */
export function readColor(text = ''): string | undefined {
  const [, alpha = 'ff', color] = /^#?([0-9a-f]{2})?([0-9a-f]{6})$/.exec(text.toLowerCase()) ?? ([] as undefined[]);
  return color && `#${color}${alpha === 'ff' ? '' : alpha}`;
}

export function readOpaqueColor(text: string | undefined): string | undefined {
  return readColor(text)?.slice(0, 7);
}

export function writeColor(color: string | undefined): string | undefined {
  return color && `#${color.slice(7)}${color.slice(1, 7)}`;
}
