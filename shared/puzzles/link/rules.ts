import { isInside, type Size } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { Random } from '../../random.ts';
import type { Outcome, Rules, Turn } from '../rules.ts';
import { copyBoard, isTile, pointOf, removePair, tilesOf, type Board } from './board.ts';
import { openingDeal, shuffleTiles } from './deal.ts';
import { linkHint } from './hint.ts';
import type { LinkSettings } from './level.ts';
import { findPath, hasOpenPair, openPairs, reachableTiles } from './path.ts';
import { moveOf, pairOf, type LinkEvent, type LinkMove, type LinkPair, type LinkState } from './state.ts';

/** Dealing this many cells takes about a frame. */
const QUICK_DEAL_CELLS = 24 * 24;

export const linkRules: Rules<LinkSettings, LinkState, LinkMove, LinkEvent> = {
  start(level, seed) {
    const random = Random.seeded(seed);
    const { board } = openingDeal(level, random);
    return {
      settings: level.settings,
      random: random.saved,
      shufflesLeft: level.settings.shuffles,
      ...standing(board),
    };
  },
  play(state, move) {
    if (outcome(state)) return null;
    return move === 'shuffle' ? shuffle(state) : match(state, move);
  },
  startsSlowly: isSlowToDeal,
  playsSlowly: ({ board }, move) => move === 'shuffle' && isSlowToDeal(board),
  outcome,
  moves(state) {
    if (outcome(state)) return [];
    const pairs = openPairs(state.board).map((pair) => moveOf(state.board, pair));
    return state.shufflesLeft > 0 ? [...pairs, 'shuffle'] : pairs;
  },
  hint: (state) => (outcome(state) ? null : linkHint(state)),
  hintLimit: ({ settings }) => settings.hints,
  clock: {
    running: ({ settings }) => ({ side: 0, seconds: settings.timeLimit || Infinity }),
    expire: (state) => ({ ...state, status: 'timed-out' }),
  },
};

function isSlowToDeal({ width, height }: Size): boolean {
  return width * height > QUICK_DEAL_CELLS;
}

function standing(board: Board): Pick<LinkState, 'board' | 'tilesLeft' | 'status'> {
  const tiles = tilesOf(board);
  const status = (): LinkState['status'] => {
    if (tiles.length === 0) return 'cleared';
    if (hasOpenPair(board)) return 'open';
    return tiles.some((spot) => reachableTiles(board, spot).length > 0) ? 'dead' : 'hopeless';
  };
  return { board, tilesLeft: tiles.length, status: status() };
}

function match(state: LinkState, move: LinkPair): Turn<LinkState, LinkEvent> | null {
  const [x1, y1, x2, y2] = move;
  if (!isInside(state.board, x1, y1) || !isInside(state.board, x2, y2)) return null;
  const [a, b] = pairOf(state.board, move);
  const picture = state.board.cells[a];
  if (a === b || !isTile(picture) || state.board.cells[b] !== picture) return null;
  const path = findPath(state.board, a, b);
  if (!path) return null;

  const board = copyBoard(state.board);
  const events: LinkEvent[] = [{ type: 'match', picture, path }];
  removePair(board, [a, b], (from, to) =>
    events.push({ type: 'slide', from: pointOf(board, from), to: pointOf(board, to) }),
  );
  return { state: { ...state, ...standing(board) }, events };
}

function shuffle(state: LinkState): Turn<LinkState, LinkEvent> | null {
  if (state.shufflesLeft === 0) return null;
  const random = Random.resumed(state.random);
  const { board } = shuffleTiles(state.board, random);
  return {
    state: { ...state, random: random.saved, shufflesLeft: state.shufflesLeft - 1, ...standing(board) },
    events: [{ type: 'shuffle' }],
  };
}

function outcome({ status, tilesLeft, shufflesLeft, settings }: LinkState): Outcome | null {
  const used = settings.shuffles - shufflesLeft;
  switch (status) {
    case 'cleared':
      return {
        result: 'won',
        reason:
          used > 0
            ? msg('You cleared the board with {used, plural, one {# shuffle} other {# shuffles}}.', { used })
            : msg('You cleared the board.'),
        stars: Math.max(1, 3 - used),
      };
    case 'timed-out':
      return {
        result: 'lost',
        reason: msg('Time ran out with {tilesLeft, plural, one {# tile} other {# tiles}} left.', { tilesLeft }),
      };
    case 'hopeless':
      return {
        result: 'lost',
        reason: msg(
          'Walls keep the last {tilesLeft, plural, one {# tile} other {# tiles}} apart, and no shuffle can help.',
          { tilesLeft },
        ),
      };
    case 'dead':
      return shufflesLeft > 0
        ? null
        : {
            result: 'lost',
            reason: msg('No pair can be joined, with {tilesLeft, plural, one {# tile} other {# tiles}} left.', {
              tilesLeft,
            }),
          };
    case 'open':
      return null;
  }
}
