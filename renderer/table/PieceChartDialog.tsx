import { Shapes } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { clamp } from '../../shared/clamp.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { joinUses, longestGap, stretchesOf, type PieceUse } from '../../shared/planning/table/pieces.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Empty, Note } from '../ui/layout.tsx';
import { TilePicture } from '../ui/Picture.tsx';
import styles from './dialogs.module.css';
import { mapInBatches } from './batches.ts';

/** With more, their names would have no room. */
const MOST_NAMED_GROUPS = 24;

export async function showPieces(session: EditorSession): Promise<void> {
  const [levels, { context }] = [levelsInOrder(session.pack.levels), session];
  const work = { label: msg('Chart of pieces'), failure: msg('The pieces could not be counted') };
  const uses = await session.work.run(work, (task) =>
    mapInBatches(session, task, levels, (batch, at) =>
      session.workers.run('pieceUses', { levels: batch, context, first: at + 1 }, { signal: task.signal }),
    ),
  );
  if (!uses) return;
  const joined = joinUses(uses);
  session.dialogs.show((close) => <PieceChartDialog levels={levels} uses={joined} onClose={close} />);
}

interface PiecesDialogProps {
  levels: readonly Level[];
  uses: readonly PieceUse[];
  onClose: () => void;
}

function PieceChartDialog({ levels, uses, onClose }: PiecesDialogProps): ReactNode {
  const session = useSession();
  const games = [...new Map(uses.map(({ game, gameLabel }) => [game, translate(gameLabel)]))];
  const [game, setGame] = useState(uses.at(0)?.game ?? '');
  const [pointed, setPointed] = useState<number>();
  const shown = uses.filter((use) => use.game === game);
  // In a pack of several games, only the stretch that this one is in.
  const first = games.length > 1 ? shown[0].positions[0] : 1;
  const last =
    games.length > 1 ? Math.max(...shown.map(({ positions }) => positions[positions.length - 1])) : levels.length;
  const count = last - first + 1;
  const positionAt = ({ currentTarget, clientX }: MouseEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return first + clamp(Math.floor(((clientX - left) / width) * count), 0, count - 1);
  };
  const select = (positions: readonly number[]): void => {
    const ids = positions.map((position) => levels[position - 1].id);
    onClose();
    session.selectLevel(ids[0], ids);
  };
  const box = (from: number, to: number): string => `M${from - first} 0h${to - from + 1}v1h${from - to - 1}z`;
  const groups = groupsOf(levels.slice(first - 1, last));
  const footer = (
    <>
      <ul className={styles.legend}>
        <li data-use="first">{t('First appears')}</li>
        <li>{t('Appears again')}</li>
      </ul>
      <Note>
        {pointed
          ? t('Level {position, number}: {name}', { position: pointed, name: levels[pointed - 1].name })
          : t('Click the chart to go to a level, or a piece to select all levels that have it.')}
      </Note>
    </>
  );
  return (
    <Dialog title={t('Chart of pieces')} size="large" footer={footer} done onClose={onClose}>
      {uses.length === 0 ? (
        <Empty icon={Shapes} title={t('No level has a piece yet')}>
          {t('Obstacles, special pieces and objects are charted here once they are in a level.')}
        </Empty>
      ) : (
        <div className={styles.pieces}>
          {games.length > 1 && (
            <div className={styles.fields}>
              <SelectField
                label={t('Kind')}
                value={game}
                onChange={setGame}
                options={games.map(([value, label]) => ({ value, label }))}
              />
            </div>
          )}
          <table aria-label={t('Pieces')}>
            <thead>
              <tr>
                <th scope="col">{t('Piece')}</th>
                <th scope="col">{t('First level // that has the piece')}</th>
                <th scope="col">{t('Levels // how many have the piece')}</th>
                <th scope="col">{t('Longest gap')}</th>
                <th scope="col">
                  {groups.some(({ group }) => group) && groups.length <= MOST_NAMED_GROUPS && (
                    <div className={styles.groups}>
                      {groups.map(({ group, size }, index) => (
                        <span key={index} style={{ width: `${(100 * size) / count}%` }} title={group}>
                          {group}
                        </span>
                      ))}
                    </div>
                  )}
                  <div className={styles.axis}>
                    {ticks(first, last).map((tick) => (
                      <span key={tick} style={{ left: `${(100 * (tick - first + 0.5)) / count}%` }}>
                        {tick}
                      </span>
                    ))}
                  </div>
                </th>
              </tr>
            </thead>
            <tbody>
              {shown.map((use) => (
                <tr key={use.id}>
                  <th scope="row">
                    <button type="button" onClick={() => select(use.positions)}>
                      <span className={styles.icon}>{use.tile && <TilePicture tile={use.tile} size={24} />}</span>
                      <span>{translate(use.label)}</span>
                    </button>
                  </th>
                  <td>{use.positions[0]}</td>
                  <td>{use.positions.length}</td>
                  <td>{longestGap(use)}</td>
                  <td>
                    <svg
                      viewBox={`0 0 ${count} 1`}
                      preserveAspectRatio="none"
                      aria-hidden
                      onMouseMove={(event) => setPointed(positionAt(event))}
                      onMouseLeave={() => setPointed(undefined)}
                      onClick={(event) => select([positionAt(event)])}
                    >
                      <path
                        className={styles.recurs}
                        d={stretchesOf(use)
                          .map((stretch) => box(...stretch))
                          .join('')}
                      />
                      <path className={styles.first} d={box(use.positions[0], use.positions[0])} />
                      {pointed && <path className={styles.pointed} d={box(pointed, pointed)} />}
                    </svg>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Dialog>
  );
}

/** The runs of levels of one group. */
function groupsOf(levels: readonly Level[]): { group?: string; size: number }[] {
  const starts = levels.flatMap(({ group }, index) => (index > 0 && group === levels[index - 1].group ? [] : index));
  return starts.map((start, at) => ({ group: levels[start].group, size: (starts[at + 1] ?? levels.length) - start }));
}

/** About a dozen round numbers. */
function ticks(first: number, last: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => (last - first) / each <= 15) ?? 1000;
  const lowest = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - lowest + 1 }, (_, index) => (lowest + index) * step);
}
