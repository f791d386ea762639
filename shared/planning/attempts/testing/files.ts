import { filterPlaytests, joinPlaytests } from '../../../pack/playtests.ts';
import { levelFromCells } from '../../../puzzles/link/cells.ts';
import { fingerprintOf } from '../../../puzzles/fingerprint.ts';
import { encodeText } from '../../../text.ts';
import { takeInResults } from '../intake.ts';

/** One move wins it: `WINNING_MOVES`. */
export const pairLevel = (id, picture = 1) =>
  levelFromCells([[picture, picture]], {}, { id, uid: `uid-${id}`, name: id });

export const WINNING_MOVES = [[0, 0, 1, 0]];

/** What a page of this pack would send. Each attempt and feedback names its level by id; an attempt is a win by default. */
export function resultsFile(pack, tester, attempts, feedback = []) {
  const about = ({ level: id, ...fields }) => {
    const level = pack.levels.find((each) => each.id === id);
    return { level: level.uid, version: fingerprintOf(level, pack), at: 1000, ...fields };
  };
  const win = { result: 'won', milliseconds: 5000, undos: 0, hints: 0, seed: 1, moves: WINNING_MOVES };
  return JSON.stringify({
    format: 'tilewright-results',
    version: 1,
    pack: pack.name,
    tester: { id: `id-${tester}`, name: tester, at: 1 },
    attempts: attempts.map((attempt, index) => about({ id: `attempt-${index}`, ...win, ...attempt })),
    feedback: feedback.map((each) => about({ comment: '', ...each })),
  });
}

/** The pack with these files' results, and what their intake reported. */
export async function withResults(pack, ...texts) {
  const sources = texts.map((text, index) => ({ name: `file-${index + 1}`, read: () => encodeText(text) }));
  const intake = await takeInResults(pack, sources);
  const playtests = filterPlaytests(joinPlaytests([pack.playtests, intake.records]), () => true);
  return { ...intake, pack: { ...pack, playtests } };
}
