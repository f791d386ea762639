import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const pages = [
  ...readdirSync(root),
  ...readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

/** A page's anchors as GitHub names them, and the files that it links to or shows. */
function read(page: string) {
  const slugger = new GithubSlugger();
  const anchors: string[] = [];
  const links: { href: string; file: string; anchor?: string }[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), 'utf8')), (token) => {
    if (token.type === 'heading') anchors.push(slugger.slug(token.text));
    if ((token.type === 'link' || token.type === 'image') && !URL.canParse(token.href)) {
      const [path, anchor] = decodeURI(token.href).split('#');
      links.push({ href: token.href, file: path ? relative(root, join(root, dirname(page), path)) : page, anchor });
    }
  });
  return { anchors, links };
}

const contents = new Map(pages.map((page) => [page, read(page)]));

test.each(pages)('every link and picture in %s leads to a file or a heading', (page) => {
  const broken = contents
    .get(page)!
    .links.filter(
      ({ file, anchor }) => !existsSync(join(root, file)) || (anchor && !contents.get(file)?.anchors.includes(anchor)),
    );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test('every picture in docs/images is shown on some page', () => {
  const shown = new Set([...contents.values()].flatMap(({ links }) => links.map(({ file }) => file)));
  const pictures = readdirSync(join(root, 'docs/images')).filter((name) => name.endsWith('.png'));
  expect(pictures.filter((name) => !shown.has(join('docs/images', name)))).toEqual([]);
});
