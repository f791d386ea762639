/** Nine diagrams fit a page of A4 or Letter paper. */
export const BOOK_STYLE = `
@page { margin: 14mm 16mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
* { box-sizing: border-box; margin: 0; }
body { max-width: 178mm; margin: 0 auto; color: #000; background: #fff; font: 10.5pt/1.4 Georgia, 'Times New Roman', serif, Xiangqi; overflow-wrap: anywhere; }
@media screen { body { padding: 14mm 0; } }
h1, h2 { margin-bottom: 5mm; padding-bottom: 2mm; border-bottom: 0.4mm solid; font-size: 18pt; font-weight: 400; }
h3 { font-size: 10.5pt; }
a { color: inherit; text-decoration: none; }
.problems { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4mm 6mm; }
.problems article { min-width: 0; break-inside: avoid; text-align: center; }
.problems p { font-size: 9.5pt; font-style: italic; }
svg { display: block; width: 92%; margin: 1mm auto 0; font-family: Xiangqi, Georgia, serif; text-anchor: middle; }
text { dominant-baseline: central; }
rect, path { fill: none; stroke: #000; stroke-width: 0.25; }
rect { stroke-width: 0.7; }
circle { fill: #fff; stroke: #000; stroke-width: 0.45; }
.black circle { fill: #000; }
.face { font-size: 6.4px; }
.black .face { fill: #fff; }
.river { font-size: 5.5px; fill: #555; }
.file { font: 4px Xiangqi, Arial, sans-serif; }
.answers { margin-top: 14mm; break-before: page; }
@media print { .answers { margin-top: 0; } }
.answers > div { columns: 2; column-gap: 8mm; }
.answers article { margin-bottom: 4mm; break-inside: avoid; }
.answers h3 { break-after: avoid; }
.moves span { white-space: nowrap; }
.moves { font-family: Xiangqi, Arial, sans-serif; font-size: 10pt; }
.moves b { margin-left: 0.3em; font-size: 0.85em; }
.aside { margin-left: 7mm; text-indent: -4mm; color: #333; font-size: 8.5pt; }
.notes { margin-top: 1mm; font-size: 9pt; white-space: pre-line; }
`;
