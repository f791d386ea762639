import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { inWords } from '../../testing/words.ts';
import { analyzeLevel } from '../analyze.ts';
import { applyPreset, findDeal, moveStart, paintDeal, presets } from './editing.ts';
import { mines } from './index.ts';
import { paintedLevels } from './testing/boards.ts';
import { painted, rectangle, withRandomMines } from './testing/levels.ts';

function edited(level, change) {
  const edit = new LevelEdit(mines, level);
  change(edit);
  return edit.level;
}

describe('checks', () => {
  it.each([
    ['no-safe-cell', painted('**')],
    ['no-safe-cell', painted('__')],
    ['no-mines', painted('..')],
    ['several-starts', painted('S*S')],
    ['start-on-mine', edited(painted('S*'), (edit) => moveStart(edit, { x: 1, y: 0 }))],
    ['too-many-mines', withRandomMines(painted('.._'), 2)],
  ])('find %s', (code, level) => {
    expect(mines.check(level, emptyContext)).toMatchObject([{ code }]);
  });

  it('ignore painted mines and starts while the layout is random', () => {
    expect(mines.check(withRandomMines(painted('S**S'), 3), emptyContext)).toEqual([]);
  });
});

describe('editing', () => {
  it.each(presets)('makes a playable board of the $label preset', (preset) => {
    const level = edited(painted('S_*'), (edit) => applyPreset(edit, preset));
    const { field, mineCount } = mines.rules.start(level, 1);
    expect([field.land.length, mineCount]).toEqual([preset.width * preset.height, preset.mineCount]);
    expect(mines.check(level, emptyContext)).toEqual([]);
  });

  it('paints a deal that keeps the promise of no guessing', () => {
    const level = edited(withRandomMines(rectangle(12, 12), 30, true), (edit) => paintDeal(edit, findDeal(edit.level)));
    expect(analyzeLevel(level, {}, emptyContext)).toMatchObject({ layout: 'painted', noGuess: true });
  });
});

describe('text and JSON', () => {
  it('reads back what it writes', () => {
    fc.assert(
      fc.property(paintedLevels(8, 8), (level) => {
        const rows = mines.text.write(level).map((row) => row.map((word) => word.toLowerCase()));
        expect(mines.text.read(rows)).toEqual({ level, notes: [] });
      }),
    );
  });

  it('says when numbers did not match the mines', () => {
    expect(inWords(mines.text.read([['0', '-1', '3']]).notes)).toEqual([
      'Recounted 1 number that did not match the mines.',
    ]);
  });

  it('exports values only for painted mines', () => {
    const level = painted('S*_', '..*');
    expect(mines.exportFields(level, emptyContext)).toMatchObject({
      values: [
        [1, -1, 0],
        [1, 2, -1],
      ],
      rules: { layout: 'painted', mineCount: 2, start: [0, 0] },
    });
    expect(mines.exportFields(withRandomMines(level, 1), emptyContext)).not.toHaveProperty('values');
  });
});
