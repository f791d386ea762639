import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PlayOptions } from '../../shared/puzzles/play-options.ts';
import type { Game, Rules } from '../../shared/puzzles/rules.ts';
import { actorOf, startReplay, startSession, type Session } from '../../shared/puzzles/session.ts';
import { GameController, type Advisor, type GameStatus } from './game-controller.ts';

const TICK_MS = 200;
/** The pause between the moves of a replay. */
const REPLAY_MS = { animated: 320, instant: 80 };

/** A change to any of these starts afresh. */
export interface GameStart {
  level: Level;
  context: PackContext;
  rules: Rules;
  /** By default the level's own. */
  seed?: number;
  /** A recording to replay. */
  game?: Game;
  /** A game that was left unfinished, to go on with. */
  resumed?: Session;
  options?: PlayOptions;
}

export interface RunningGame {
  controller: GameController;
  status: GameStatus;
}

/** Starts a game, and keeps its clocks, its computer player and its replay going. */
export function useGame(start: GameStart, advisor: Advisor, instant: boolean): RunningGame {
  const { level, context, rules, seed, game, resumed, options } = start;
  const controller = useMemo(() => {
    if (resumed) return new GameController(resumed, advisor, options);

    const session = game ? startReplay(rules, level, context, game) : startSession(rules, level, context, seed);
    return new GameController(session, advisor, options);
  }, [level, context, rules, seed, game, resumed, advisor, options]);
  const status = useStore(controller.store);
  const { session, turn, trouble, attempt } = status;

  useEffect(() => {
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // Time in another tab, or while the computer sleeps, does not count.
      if (!document.hidden) controller.tick(Math.min(now - last, 5 * TICK_MS));
      last = now;
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      controller.stopThinking();
      controller.cancelMove();
    };
  }, [controller]);

  useEffect(() => {
    if (instant && turn) controller.settle();
  }, [controller, instant, turn]);

  const due = turn || trouble ? null : actorOf(session);
  useEffect(() => {
    if (due === 'opponent') controller.requestReply();
  }, [controller, due, session.state, attempt]);

  useEffect(() => {
    if (due !== 'recording') return;
    const timer = setTimeout(() => controller.step(), instant ? REPLAY_MS.instant : REPLAY_MS.animated);
    return () => clearTimeout(timer);
  }, [controller, due, session.history, instant]);

  if (status.crash) throw status.crash;
  return { controller, status };
}
