/** The typefaces of `--font` in theme.css, for a canvas, which cannot read a CSS variable. */
export const CANVAS_FONT = "'Inter Variable', 'Noto Sans SC Variable', system-ui, sans-serif";
