import { join } from 'node:path';
import { enableScripts, readScript } from '../../electron/files/scripts.ts';
import type { Definition, Level } from '../../shared/pack/model.ts';
import { contentUid } from '../../shared/pack/uids.ts';
import { readGame } from '../../shared/puzzles/scripted/read-game.ts';
import { readLevels } from '../../shared/puzzles/scripted/text.ts';

// prettier-ignore
const designs = [
  {
    name: 'First Delivery',
    notes: 'Walk with the arrow keys, or swipe. Push each box onto a goal. A box cannot be pulled.',
    rows: [
      '#######',
      '#   ###',
      '# $  .#',
      '#@$  .#',
      '#   ###',
      '#######',
    ],
  },
  {
    name: 'Round the Pillar',
    notes: 'Leave yourself room to get behind the next box.',
    rows: [
      '########',
      '###  . #',
      '#  $ # #',
      '# #$   #',
      '# @ .###',
      '########',
    ],
  },
  {
    name: 'Loading Bay',
    notes: 'All three boxes go through one door. Fill the far goal first.',
    rows: [
      '#########',
      '#    ####',
      '# $$ #  #',
      '#@ $ ...#',
      '#    #  #',
      '#########',
    ],
  },
  {
    name: 'Night Shift',
    notes: 'A box on a goal is not always in the right place.',
    rows: [
      '#########',
      '###   ###',
      '#  $ .  #',
      '# #*#$# #',
      '#  .@   #',
      '###  ####',
      '#########',
    ],
  },
  {
    name: 'Crossroads',
    notes: 'Every box is near a goal, but each one closes a way around.',
    rows: [
      '#########',
      '##  #   #',
      '#  $.$  #',
      '# #.*.# #',
      '#   $   #',
      '###  @###',
      '#########',
    ],
  },
];

await enableScripts();
const game = readGame(readScript(join(import.meta.dirname, '../../examples/sokoban.game.js')));

export const definitions: Definition[] = [game];

export const levels: Level[] = designs.map(({ name, notes, rows }, index) => {
  const level = { ...readLevels(rows.join('\n'), game, `sokoban-0${index + 1}`).levels[0], name, notes };
  return { ...level, uid: contentUid(level) };
});
