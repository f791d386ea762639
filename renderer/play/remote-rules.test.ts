import { expect, it, vi } from 'vitest';
import { emptyContext as context } from '../../shared/pack/context.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { kindNamed, kindOf } from '../../shared/puzzles/registry.ts';
import { startSession } from '../../shared/puzzles/session.ts';
import { board } from '../session/testing/session.ts';
import { standInWorkers } from '../workers/testing/workers.ts';
import { advisorOn } from './advisor.ts';
import { GameController } from './game-controller.ts';
import { Pending, remoteRules } from './remote-rules.ts';

function play(level) {
  const advisor = advisorOn(standInWorkers());
  const rules = remoteRules(kindOf(level).rules, { level, context }, advisor.step);
  return new GameController(startSession(rules, level, context), advisor);
}
const field = (side, mineCount) =>
  board('a', Array(side).fill('#'.repeat(side)), 'mines', {
    settings: { ...kindNamed('mines').defaultSettings, layout: 'random', noGuess: true, mineCount },
  });
const open = { type: 'open', x: 4, y: 4 };
const moved = (controller) =>
  vi.waitFor(() => expect(controller.status.session.history).toHaveLength(1), { timeout: 20_000 });

it('deals a usual board at once', () => {
  const controller = play(field(9, 10));
  controller.play(open);
  expect(controller.status.session.history).toHaveLength(1);
});

it('deals a large board on another thread, with the same mines, and can give that up', async () => {
  const level = field(110, 1500);
  const controller = play(level);
  controller.play({ ...open, x: 50 });
  controller.cancelMove();
  controller.play(open);
  expect(controller.status.session.history).toHaveLength(0);
  await moved(controller);
  const { rules } = kindOf(level);
  const here = rules.play(rules.start(level, level.seed), open).state;
  expect(controller.status.session.state.layout.mines.join('')).toBe(here.layout.mines.join(''));
});

it('finds a far walk on another thread, and keeps the map that it has', async () => {
  const controller = play(createLevel(kindNamed('terrain'), { width: 300, height: 300 }));
  const { world } = controller.status.session.state;
  controller.play({ type: 'walk', x: 0, y: 0 });
  expect(controller.status.session.history).toHaveLength(0);
  await moved(controller);
  expect(controller.status.session.state.unit).toEqual({ x: 0, y: 0 });
  expect(controller.status.session.state.world).toBe(world);
});

it('takes an undo while the first move is still being worked out', async () => {
  const controller = play(createLevel(kindNamed('terrain'), { width: 300, height: 300 }));
  const moves = [];
  controller.store.subscribe(({ session }) => moves.push(session.history.length));
  expect(controller.acceptsUndo).toBe(false);
  controller.play({ type: 'walk', x: 0, y: 0 });
  expect(controller.acceptsUndo).toBe(true);
  controller.undo();
  await vi.waitFor(() => expect(moves.slice(-2)).toEqual([1, 0]), { timeout: 20_000 });
});

it.each(['match3', 'link'])('plays a large %s board on another thread, as it would here', async (name) => {
  const kind = kindNamed(name);
  const level = board('a', Array(26).fill('#'.repeat(26)), name);
  const remote = remoteRules(kind.rules, { level, context }, advisorOn(standInWorkers()).step);
  const later = async (call) => {
    const pending = await Promise.resolve()
      .then(call)
      .catch((error) => error);
    expect(pending).toBeInstanceOf(Pending);
    await pending.arrival;
    return call();
  };
  const [there, here] = [await later(() => remote.start(level, 7, context)), kind.rules.start(level, 7, context)];
  const move = kind.rules.moves(here).at(-1);
  const cells = ({ state, events }) => [[...(state.pieces ?? state.board.cells)], events];
  expect(cells(await later(() => remote.play(there, move)))).toEqual(cells(kind.rules.play(here, move)));
});
