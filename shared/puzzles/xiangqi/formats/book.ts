/* eslint-disable lingui/no-unlocalized-strings -- the strings are HTML, and its words are messages */
import { strFromU8 } from 'fflate';
import { currentLanguage, msg, translate, type Localizable } from '../../../messages.ts';
import { encodeText } from '../../../text.ts';
import type { ExportContext, Exporter } from '../../file-format.ts';
import { exportedSolution } from '../analysis.ts';
import { formatFen } from '../fen.ts';
import { isXiangqi, setupOf, type XiangqiLevel } from '../level.ts';
import { formatLine, moveNumber, notationOf } from '../notation.ts';
import { RED, SIDE_NAMES } from '../pieces.ts';
import { playablePublishedLine } from '../published.ts';
import { lineFrom, type Solution } from '../solution.ts';
import { BOOK_STYLE } from './book-style.ts';
import { DIAGRAM_VIEW, drawDiagram } from './diagram.ts';

/** Of the defences that leave the main line, the longest are printed. */
const MOST_VARIATIONS = 6;

interface Problem {
  number: number;
  level: XiangqiLevel;
  solution: Solution | null;
}

export const bookExporter: Exporter = {
  format: 'book',
  label: msg('Xiangqi book (HTML)'),
  rank: 82,
  description: msg('One web page to print: a numbered diagram of each xiangqi level, with the answers at the back.'),
  refusal: (level) => (isXiangqi(level) ? null : msg('the book holds only xiangqi positions')),
  files: (context) => [{ name: 'book.html', bytes: () => encodeText(writeBook(context)) }],
};

function writeBook({ pack, notationFont }: ExportContext): string {
  const problems = pack.levels
    .filter(isXiangqi)
    .map((level, index) => ({ number: index + 1, level, solution: exportedSolution(level) }));
  const title = html(pack.name || msg('Xiangqi problems'));
  const font = btoa(strFromU8(notationFont(), true));
  return `<!doctype html>
<html lang="${currentLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>@font-face { font-family: Xiangqi; src: url(data:font/otf;base64,${font}); }${BOOK_STYLE}</style>
<h1>${title}</h1>
<section class="problems">
${problems.map(writeProblem).join('\n')}
</section>
<section class="answers">
<h2>${html(msg('Answers'))}</h2>
<div>
${problems.map(writeAnswer).join('\n')}
</div>
</section>
</html>
`;
}

function writeProblem({ number, level, solution }: Problem): string {
  const setup = setupOf(level);
  const side = SIDE_NAMES[setup.side];
  const { goal, goalMoves } = level.settings;
  const moves = goal === 'mate' ? goalMoves : solution?.shortest ? solution.mateIn : null;
  const task = moves
    ? msg('{side} to mate in {moves}', { side, moves })
    : solution
      ? msg('{side} to move and win', { side })
      : msg('{side} to move', { side });
  return `<article id="problem-${number}"><h3><a href="#answer-${number}">${number}. ${html(level.name)}</a></h3>
<p>${html(task)}</p>
<svg viewBox="${DIAGRAM_VIEW}" role="img" aria-label="${formatFen(setup)}">${drawDiagram(level)}</svg></article>`;
}

function writeAnswer({ number, level, solution }: Problem): string {
  const published = playablePublishedLine(level);
  const parts = solution ? solutionParts(level, solution) : [`<p>${html(msg('No forced win was found.'))}</p>`];
  if (published.some((move, ply) => move !== solution?.line[ply])) {
    parts.push(`<p class="moves aside">${html(msg('Published line:'))} ${writeMoves(level, published)}</p>`);
  }
  // Notes often give the answer away, so they are here and not under the diagram.
  if (level.notes) parts.push(`<p class="notes">${html(level.notes)}</p>`);
  const heading = `<h3><a href="#problem-${number}">${number}. ${html(level.name)}</a></h3>`;
  return `<article id="answer-${number}">${[heading, ...parts].join('\n')}</article>`;
}

function solutionParts(level: XiangqiLevel, { tree, line, keys }: Solution): string[] {
  const variations: { ply: number; rest: string[] }[] = [];
  for (let step = tree[0], ply = 1; step.defences.length > 0; step = tree[step.defences[0].answer], ply += 2) {
    for (const { move, answer } of step.defences.slice(1))
      variations.push({ ply, rest: [move, ...lineFrom(tree, answer)] });
  }
  const printed = variations
    .toSorted((a, b) => b.rest.length - a.rest.length)
    .slice(0, MOST_VARIATIONS)
    .sort((a, b) => a.ply - b.ply);
  const rivals = keys.filter((key) => key !== line[0]).map((key) => writeMoves(level, [key]));
  const unprinted = variations.length - printed.length;
  const asides = [
    ...printed.map(({ ply, rest }) => writeMoves(level, [...line.slice(0, ply), ...rest], ply)),
    ...(unprinted > 0
      ? [
          html(
            msg('{n, plural, one {# more defence loses} other {# more defences lose}} as soon or sooner.', {
              n: unprinted,
            }),
          ),
        ]
      : []),
    ...(rivals.length > 0 ? [`${html(msg('Also wins:'))} ${rivals.join(', ')}`] : []),
  ];
  return [
    `<p class="moves">${writeMoves(level, line)}</p>`,
    ...asides.map((text) => `<p class="moves aside">${text}</p>`),
  ];
}

/** The moves of a line from the ply `from` on, with their numbers. */
function writeMoves(level: XiangqiLevel, line: readonly string[], from = 0): string {
  const setup = setupOf(level);
  const moves = formatLine(setup, line, notationOf(level.settings)).map((move, ply) => {
    const number = moveNumber(setup, ply);
    const label = (ply + setup.side) % 2 === RED ? `<b>${number}.</b> ` : ply === from ? `<b>${number}…</b> ` : '';
    return `<span>${label}${move}</span>`;
  });
  return moves.slice(from).join(' ');
}

function html(text: Localizable): string {
  return translate(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
