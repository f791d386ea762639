import { describe, expect, it } from 'vitest';
import { LevelEdit } from '../../pack/level-edit.ts';
import { inWords } from '../../testing/words.ts';
import { paintDeal } from './brushes.ts';
import { cellsOf } from './cells.ts';
import { link } from './index.ts';
import { levelOf } from './testing/levels.ts';

const brushesFor = (level, imageIds = []) =>
  link.editing.brushes(level, { art: { tilesets: [], imageIds, bitmap: () => undefined } });

describe('editing a link level', () => {
  it('lets a wall and a picture replace each other, and erases either', () => {
    const edit = new LevelEdit(link, levelOf(['A#B#_']));
    const brush = (id) => brushesFor(edit.level).find((candidate) => candidate.id === id);
    const cell = (x) => ({ x, y: 0, width: 1, height: 1 });
    brush('wall').paint(edit, cell(0));
    brush('picture-3').paint(edit, cell(1));
    brush('wall').erase(edit, cell(2));
    brush('picture-3').erase(edit, cell(3));
    brush('picture-4').paint(edit, cell(4));
    expect(cellsOf(edit.level)).toEqual([[-1, 3, 0, 0, 4]]);
    expect(edit.get('pictures', 0, 0)).toBe(0);
  });

  it("offers the pack's own pictures after the built-in ones", () => {
    const labels = brushesFor(levelOf(['AA']), ['link/23']).map(({ label }) => label);
    expect(inWords(labels.slice(-2))).toEqual(['Rocket', 'Picture 23']);
  });

  it('paints the deal that the seed would have played', () => {
    const level = levelOf(['..#..', '_....'], { deal: 'shuffled', fillPictures: 4, gravity: 'down' });
    const { cells } = link.rules.start(level, level.seed).board;
    const edit = new LevelEdit(link, level);
    paintDeal(edit);
    expect(edit.level.settings.deal).toBe('fixed');
    expect(link.rules.start(edit.level, 99).board.cells).toEqual(cells);
  });
});
