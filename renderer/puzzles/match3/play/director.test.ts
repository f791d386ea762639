import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextOf } from '../../../../shared/pack/context.ts';
import { readyMade } from '../../../../shared/puzzles/match3/definitions/ready-made.ts';
import { sketchLevel, withSketchedPieces } from '../../../../shared/puzzles/match3/sketch.ts';
import { match3 } from '../../../../shared/puzzles/match3/index.ts';
import { anyLevel } from '../../../../shared/puzzles/match3/testing/levels.ts';
import { randomDesign } from '../../../../shared/puzzles/match3/testing/random-pieces.ts';
import { Random } from '../../../../shared/random.ts';
import { turnFilm } from './director.ts';
import { durations, refusalFilm, stillFilm } from './film.ts';
import { posesAt } from './poses.ts';

const { rules } = match3;
const context = contextOf({ tilesets: [], definitions: readyMade.map(({ definition }) => definition) });
const key = {
  c: { piece: 'ready-cabinet' },
  i: { piece: 'ready-ice' },
  m: { piece: 'ready-mailbox' },
  b: { piece: 'ready-color-box' },
  t: { piece: 'ready-timed-bomb', countdown: 9 },
  f: { piece: 'ready-flyer' },
  w: { piece: 'ready-wall', side: 'down' },
};

/** Every ready-made mechanic, with sideways falls, an open belt and a ring. */
function mechanics(play) {
  const sketch = {
    pieces: Array(8).fill('........'),
    fall: ['>>>>>>>>', '<<<<<<<<'],
    conveyors: ['', '', '>>>>....', '', '', '', '......>v', '......^<'],
  };
  const goals = [
    { type: 'piece', piece: 'ready-letter', amount: 99 },
    { type: 'collect', color: 'red', amount: 99 },
  ];
  const level = sketchLevel(sketch, { play, goals, moveLimit: 12, specials: ['ready-flyer', 'bomb'] });
  return withSketchedPieces(
    level,
    ['', '.f....t.', '.i......', '....w..m', 'c.......', '...b....', '....f...'],
    key,
    context,
  );
}

const designs = [
  ...fc.sample(anyLevel, 25).map((level) => ({ level, context })),
  ...['swap', 'tap', 'swap', 'tap'].map((play) => ({ level: mechanics(play), context })),
  ...Array.from({ length: 60 }, (_, seed) => randomDesign(seed)),
].filter((design) => match3.check(design.level, design.context).every(({ severity }) => severity !== 'error'));

/** One game of random moves on each design. */
const turns = designs.flatMap((design, seed) => {
  const random = Random.seeded(seed);
  const played = [];
  for (let before = rules.start(design.level, seed, design.context); !rules.outcome(before);) {
    const { state, events } = rules.play(before, random.pick(rules.moves(before)));
    played.push({ film: turnFilm(before, events), before, after: state, events });
    before = state;
  }
  return played;
});

function frame({ actors }, time) {
  const round = (value) => Math.round(value * 1000) / 1000 + 0;
  return actors
    .flatMap((actor) =>
      posesAt(actor, time).map((pose) =>
        [actor.layer, actor.piece, actor.size.width, actor.size.height, ...Object.values(pose).map(round)].join(),
      ),
    )
    .sort();
}

function forEachTurn(inspect) {
  for (const { film, before, after } of turns) inspect(film, before, after);
}

test('these games have every sort of event', () => {
  const types = new Set(turns.flatMap(({ events }) => events.map(({ type }) => type)));
  const all =
    'swap tap cascade match blast fly hit create change fall slide deliver spread convey give bonus lose shuffle progress';
  expect([...types].sort()).toEqual(all.split(' ').sort());
});

test('a film opens on the board before the turn and closes on the board after it', () => {
  forEachTurn((film, before, after) => {
    expect(frame(film, 0)).toEqual(frame(stillFilm(before), 0));
    expect(frame(film, film.duration)).toEqual(frame(stillFilm(after), 0));
    expect(film.standings.at(-1)).toMatchObject({ ...stillFilm(after).standings[0], time: expect.any(Number) });
  });
});

test('each piece takes its steps one after another, each from where the last ended', () => {
  forEachTurn(({ actors }) => {
    const broken = actors.filter(({ steps }) =>
      steps.some(
        (step, index) =>
          index > 0 && (step.start < steps[index - 1].end || String(step.from) !== String(steps[index - 1].to)),
      ),
    );
    expect(broken).toEqual([]);
  });
});

test('a refused swap goes there and back', () => {
  const board = rules.start(mechanics('swap'), 1, context);
  const { from, to } = rules.moves(board).find((move) => String(move.from) !== String(move.to));
  const film = refusalFilm(board, from, to);
  expect(frame(film, film.duration / 2)).not.toEqual(frame(film, 0));
  expect(frame(film, film.duration)).toEqual(frame(film, 0));
});

test('a flyer lands before its target breaks, and a letter reaches its goal before it is counted', () => {
  const seen = { flights: 0, letters: 0 };
  forEachTurn(({ flights, effects, pickups, standings }, before) => {
    for (const { to, end } of flights.filter(({ homes }) => homes)) {
      seen.flights++;
      expect(effects).toContainEqual(
        expect.objectContaining({ cell: to, start: expect.toSatisfy((start) => start >= end - 1e-6) }),
      );
    }
    const letter = pickups.find(({ goal }) => before.layout.settings.goals[goal].piece === 'ready-letter');
    if (!letter) return;
    seen.letters++;
    const counted = standings.find(({ remaining }) => remaining[0] < standings[0].remaining[0]);
    expect(counted.time).toBeGreaterThanOrEqual(letter.start + durations.collect);
  });
  expect(Math.min(seen.flights, seen.letters)).toBeGreaterThan(0);
});
