import { useState } from 'react';
import { z } from 'zod';
import type { Outcome } from '../../shared/puzzles/rules.ts';

/** The best stars of each level that was won, by its id; null for a kind that gives none. */
export type Wins = ReadonlyMap<string, number | null>;

export interface Progress {
  wins: Wins;
  record: (levelId: string, outcome: Outcome) => void;
  reset: () => void;
}

const storedSchema = z.array(z.tuple([z.string(), z.int().nullable()]));

/** Kept in the browser under the pack's name. Where it refuses storage, progress lasts as long as the page. */
export function useProgress(packName: string): Progress {
  const key = `tilewright:${packName}`;
  const [wins, setWins] = useState(() => load(key));
  const replace = (next: Wins): void => {
    setWins(next);
    save(key, next);
  };
  return {
    wins,
    record(levelId, { result, stars }) {
      if (result !== 'won') return;
      replace(new Map(wins).set(levelId, stars === undefined ? null : Math.max(stars, wins.get(levelId) ?? 0)));
    },
    reset: () => replace(new Map()),
  };
}

function load(key: string): Wins {
  try {
    return new Map(storedSchema.parse(JSON.parse(localStorage.getItem(key) ?? '[]')));
  } catch {
    return new Map();
  }
}

function save(key: string, wins: Wins): void {
  try {
    localStorage.setItem(key, JSON.stringify([...wins]));
  } catch (error) {
    console.warn('Progress could not be saved', error);
  }
}
