import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { msg, type Message } from '../../../messages.ts';
import type { Cell, Problem } from '../../contract.ts';
import { error, warning } from '../../problem.ts';
import { neverLeavesMatch } from '../advice.ts';
import { FALLS, MAX_KINDS } from '../catalogue.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { exportIdOf, findDropTable, findPiece, nameOf } from '../definitions/lookup.ts';
import { slotsOf, paintedBoard } from '../engine/board.ts';
import { spotOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { layers } from '../piece.ts';
import { dropTableIdsOf, dropTablesOf, ownPlacementAt, piecesInPlay, piecesNamed, type Flaw } from '../placed.ts';
import type { Match3Level } from '../settings.ts';

/** Whether the level's pieces and drop tables are there, and can be played as they are defined. */
export function checkPieces(level: Match3Level, layout: Layout): Problem[] {
  const { context } = layout;
  const own = piecesNamed(level, piecesInPlay(level, context)).filter((id) => !isBuiltIn(id));
  const problems = checkPainted(level, layout);
  const isMissing =
    own.some((id) => !findPiece(id, context)) || dropTableIdsOf(level).some((uid) => !findDropTable(uid, context));
  if (isMissing) {
    problems.push(
      error(
        'missing-definition',
        msg('A goal, a special, a spawner or an effect needs a definition that the pack does not have.'),
      ),
    );
  }
  if (own.length > MAX_KINDS) {
    problems.push(
      error('too-many-pieces', msg('A level can use at most {most} of the pack’s own pieces.', { most: MAX_KINDS })),
    );
  }
  return [...problems, ...checkDrops(level, layout), ...checkKinds(layout)];
}

const flaws: Record<Flaw, (cells: number) => Message> = {
  missing: (cells) =>
    msg('{cells, plural, one {# cell has} other {# cells have}} a piece that the pack does not have.', { cells }),
  misplaced: (cells) =>
    msg(
      '{cells, plural, one {# cell has} other {# cells have}} a piece whose definition puts it elsewhere. Paint it again.',
      { cells },
    ),
  cut: (cells) =>
    msg('{cells, plural, one {# cell has} other {# cells have}} only part of a large piece. Paint it again.', {
      cells,
    }),
};

function checkPainted(level: Match3Level, { context }: Layout): Problem[] {
  const found = new Map<Flaw, Cell[]>();
  forEachCell(boundsOf(level), (x, y) => {
    for (const layer of layers) {
      const flaw = ownPlacementAt(level, context, layer, x, y);
      if (typeof flaw !== 'string') continue;
      const cells = found.get(flaw) ?? [];
      found.set(flaw, cells);
      cells.push([x, y]);
    }
  });
  return [...found].map(([flaw, cells]) => error(`${flaw}-piece`, flaws[flaw](cells.length), cells));
}

function checkDrops(level: Match3Level, { context, catalogue }: Layout): Problem[] {
  return dropTablesOf(level, context).flatMap(({ name: table, data }) =>
    data.drops.flatMap(({ piece, least, most }) => {
      const kind = catalogue.byId.get(piece);
      if (!kind) return [];
      const values = { piece: nameOf(kind.definition), table };
      if (!(kind.traits & FALLS))
        return warning('never-drops', msg('“{piece}” does not fall, so “{table}” never drops it.', values));
      return least > (most ?? Infinity)
        ? warning(
            'drop-limits',
            msg('In “{table}”, the least of “{piece}” is above its most. The most is used.', values),
          )
        : [];
    }),
  );
}

function checkKinds(layout: Layout): Problem[] {
  const own = layout.inPlay.filter(({ definition }) => !isBuiltIn(definition.uid));
  if (own.length === 0) return [];
  const board = paintedBoard(layout, 0);
  return own.flatMap((kind) => {
    const { definition, index } = kind;
    const piece = definition.name;
    const cells = slotsOf(board, kind).map((slot) => spotOf(layout, slot).cell);
    const twin = layout.inPlay.find(
      (other) => other.index < index && exportIdOf(other.definition) === exportIdOf(definition),
    );
    const problems = [];
    if (!layout.isTapped && neverLeavesMatch(definition, layout.context)) {
      const message = msg('“{piece}” stays in a match after the match is cleared, so a turn may never end.', { piece });
      problems.push(warning('endless-turn', message, cells));
    }
    if (twin) {
      const message = msg('Exports give “{piece}” the same type as “{other}”.', {
        piece,
        other: nameOf(twin.definition),
      });
      problems.push(warning('same-export-type', message, cells));
    }
    return problems;
  });
}
