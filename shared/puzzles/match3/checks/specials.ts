import { msg } from '../../../messages.ts';
import type { Problem } from '../../contract.ts';
import { warning } from '../../problem.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { nameOf } from '../definitions/lookup.ts';
import type { Layout } from '../engine/layout.ts';

/** Finds specials that are never made, because their pattern or group size always makes another special. */
export function checkSpecials({ patterns, groups }: Layout): Problem[] {
  const ways = [
    ...patterns.map(({ kind, from }) => ({ kind, shape: from[0].join() })),
    ...groups.map(({ kind, size }) => ({ kind, shape: String(size) })),
  ];
  return [...new Set(ways.map(({ kind }) => kind))].flatMap((kind) => {
    const made = ways
      .filter((way) => way.kind === kind)
      .map((way) => (ways.find(({ shape }) => shape === way.shape) ?? way).kind);
    const rival = made.find((other) => other !== kind);
    if (!rival) return [];
    const values = { piece: nameOf(kind.definition), other: nameOf(rival.definition) };
    if (!made.includes(kind)) {
      const message = msg(
        '“{piece}” is never made, because the same gems make “{other}”. Switch one off under Rules.',
        values,
      );
      return warning('never-made', message);
    }
    // A built-in special cannot be changed, so taking over one of its patterns is no mistake.
    if (isBuiltIn(kind.definition.uid)) return [];
    return warning(
      'never-made',
      msg('A pattern of “{piece}” makes “{other}” instead, which has the same one.', values),
    );
  });
}
