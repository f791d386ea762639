import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyContext } from '../../../../shared/pack/context.ts';
import { match3 } from '../../../../shared/puzzles/match3/index.ts';
import { anyLevel } from '../../../../shared/puzzles/match3/testing/levels.ts';
import { Random } from '../../../../shared/random.ts';
import { turnFilm } from './director.ts';
import { bounceFilm, stillFilm } from './film.ts';
import { posesAt } from './poses.ts';

const { rules } = match3;
const playable = anyLevel.filter((level) =>
  match3.check(level, emptyContext).every(({ severity }) => severity !== 'error'),
);

function frame({ actors }, time) {
  const round = (value) => Math.round(value * 1000) / 1000;
  return actors
    .flatMap((actor) =>
      posesAt(actor, time).map((pose) => [actor.layer, actor.value, ...Object.values(pose).map(round)].join()),
    )
    .sort();
}

function forEachTurn(inspect) {
  fc.assert(
    fc.property(playable, (level) => {
      const random = Random.seeded(1);
      for (let before = rules.start(level, 1, emptyContext); !rules.outcome(before);) {
        const { state, events } = rules.play(before, random.pick(rules.moves(before)));
        inspect(turnFilm(before, events), before, state);
        before = state;
      }
    }),
    { numRuns: 40 },
  );
}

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
  const board = rules.start(fc.sample(playable, 1)[0], 1, emptyContext);
  const { from, to } = rules.moves(board)[0];
  const film = bounceFilm(board, from, to);
  expect(frame(film, film.duration / 2)).not.toEqual(frame(film, 0));
  expect(frame(film, film.duration)).toEqual(frame(film, 0));
});
