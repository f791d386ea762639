import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../../shared/clamp.ts';
import { t } from '../../../shared/messages.ts';
import type { XiangqiLevel } from '../../../shared/puzzles/xiangqi/level.ts';
import { afterMove, isInCheck } from '../../../shared/puzzles/xiangqi/move.ts';
import { formatLine, moveNumber, notationOf } from '../../../shared/puzzles/xiangqi/notation.ts';
import { BLACK, GENERAL, pieceOf, RED, type Setup } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { styleOf } from '../../../shared/puzzles/xiangqi/scene.ts';
import type { SolutionStep } from '../../../shared/puzzles/xiangqi/solution.ts';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Note, Spacer } from '../../ui/layout.tsx';
import { useBoardView } from './board-view.ts';
import { CheckMark, LastMoveMark } from './marks.tsx';
import { MoveArrow } from './MoveArrow.tsx';
import { languages } from './MoveList.tsx';
import { Pieces } from './Pieces.tsx';
import { movesOn, stepsOn, turnOf, withDefence, type SolutionPath } from './solution-path.ts';
import styles from './SolutionDialog.module.css';

const ARROW_COLORS = ['#12894f', '#1257c9'];

export interface SolutionDialogProps {
  level: XiangqiLevel;
  /** The position that the solution starts from. */
  setup: Setup;
  tree: readonly SolutionStep[];
  onClose: () => void;
}

/** Steps through a solution on a board. Any defence can be tried, and the line goes on from there. */
export function SolutionDialog({ level, setup, tree, onClose }: SolutionDialogProps): ReactNode {
  const [path, setPath] = useState<SolutionPath>({ choices: [], plies: 0 });
  const moves = movesOn(tree, path);
  const turn = turnOf(path);
  const { defences } = stepsOn(tree, path)[turn];
  const goTo = (plies: number): void => setPath({ ...path, plies: clamp(plies, 0, moves.length) });
  const shiftDefence = (by: number): void => {
    const choice = (path.choices.at(turn) ?? 0) + by;
    if (choice >= 0 && choice < defences.length) setPath(withDefence(path, choice));
  };
  const keys: Partial<Record<string, () => void>> = {
    ArrowLeft: () => goTo(path.plies - 1),
    ArrowRight: () => goTo(path.plies + 1),
    ArrowUp: () => shiftDefence(-1),
    ArrowDown: () => shiftDefence(1),
    Home: () => goTo(0),
    End: () => goTo(moves.length),
  };
  const onKey = (event: KeyboardEvent): void => {
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  };

  const footer = (
    <>
      <IconButton icon={ChevronFirst} label={t('First position')} shortcut="Home" onClick={keys.Home} />
      <IconButton icon={ChevronLeft} label={t('Previous move')} shortcut="ArrowLeft" onClick={keys.ArrowLeft} />
      <IconButton icon={ChevronRight} label={t('Next move')} shortcut="ArrowRight" onClick={keys.ArrowRight} />
      <IconButton icon={ChevronLast} label={t('Last position')} shortcut="End" onClick={keys.End} />
      <Spacer />
      <Note>{t('← and → step through the line. ↑ and ↓ change the defence.')}</Note>
    </>
  );
  const part = { level, setup, tree, path, moves };
  return (
    <Dialog title={t('Solution of “{name}”', { name: level.name })} size="large" {...{ onClose, onKey, footer }}>
      <div className={styles.solution} lang={languages[notationOf(level.settings)]}>
        <SolutionBoard {...part} />
        <Line {...part} onChange={setPath} />
        <Defences {...part} onChange={setPath} />
      </div>
    </Dialog>
  );
}

interface PartProps extends Omit<SolutionDialogProps, 'onClose'> {
  path: SolutionPath;
  /** The path's whole line. */
  moves: readonly string[];
}

type ListProps = PartProps & { onChange: (path: SolutionPath) => void };

function SolutionBoard({ level, setup, path: { plies }, moves }: PartProps): ReactNode {
  const view = useBoardView(level, setup.side === BLACK);
  const shown = moves.slice(0, plies).reduce(afterMove, setup);
  return (
    <div className={styles.board} inert>
      <PlayStage level={level} scene={view.scene} takesFocus={false}>
        {plies > 0 && <LastMoveMark move={view.move(moves[plies - 1])} />}
        {isInCheck(shown) && <CheckMark point={view.point(shown.pieces.indexOf(pieceOf(shown.side, GENERAL)))} />}
        <Pieces
          pieces={view.pieces(shown.pieces)}
          style={styleOf(level.settings)}
          picked={null}
          ply={undefined}
          time={0}
        />
        {plies < moves.length && <MoveArrow move={view.move(moves[plies])} color={ARROW_COLORS[plies % 2]} />}
      </PlayStage>
    </div>
  );
}

function Line({ level, setup, tree, path, moves, onChange }: ListProps): ReactNode {
  const written = formatLine(setup, moves, notationOf(level.settings));
  const moveButton = (ply: number, others = 0): ReactNode => (
    <Choice isCurrent={path.plies === ply + 1} onClick={() => onChange({ ...path, plies: ply + 1 })}>
      <span data-red={(ply + setup.side) % 2 === RED}>{written[ply]}</span>
      {others > 0 && (
        <small title={t('{n, plural, one {# other defence} other {# other defences}}', { n: others })}>+{others}</small>
      )}
    </Choice>
  );
  return (
    <section className={styles.column}>
      <h2>{t('Line // of moves')}</h2>
      <ol className={styles.line} aria-label={t('Line // of moves')}>
        {stepsOn(tree, path).map(({ defences }, turn) => (
          <li key={turn}>
            <small>{moveNumber(setup, 2 * turn)}</small>
            {moveButton(2 * turn)}
            {defences.length > 0 && moveButton(2 * turn + 1, defences.length - 1)}
          </li>
        ))}
      </ol>
      {stepsOn(tree, path).some(({ defences }) => defences.length > 1) && (
        <Note>{t('The small number after a defence counts the other defences. Click it to list them.')}</Note>
      )}
    </section>
  );
}

function Defences({ level, setup, tree, path, moves, onChange }: ListProps): ReactNode {
  const turn = turnOf(path);
  const { move, defences, abridged } = stepsOn(tree, path)[turn];
  const before = moves.slice(0, 2 * turn).reduce(afterMove, setup);
  const write = (...line: string[]): string[] => formatLine(before, [move, ...line], notationOf(level.settings));
  return (
    <section className={styles.column}>
      <h2>{t('Defences to {move}', { move: write()[0] })}</h2>
      <ul className={styles.defences} aria-label={t('Defences')}>
        {defences.map((defence, choice) => {
          const answer = tree[defence.answer];
          const [, reply, next] = write(defence.move, answer.move);
          return (
            <li key={defence.move}>
              <Choice
                isCurrent={choice === (path.choices.at(turn) ?? 0)}
                onClick={() => onChange(withDefence(path, choice))}
              >
                <span data-red={setup.side === BLACK}>{reply}</span> <span data-red={setup.side === RED}>{next}</span>{' '}
                <small>{t('mate in {n}', { n: answer.moves })}</small>
              </Choice>
            </li>
          );
        })}
      </ul>
      {defences.length === 0 && (
        <Note>
          {isInCheck(afterMove(before, move)) ? t('None: it is checkmate.') : t('None: it is stalemate, which wins.')}
        </Note>
      )}
      {abridged && (
        <Note>{t('The solution is too large to list in full. The other defences lose as soon or sooner.')}</Note>
      )}
    </section>
  );
}

function Choice({
  isCurrent,
  onClick,
  children,
}: {
  isCurrent: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  return (
    <button ref={button} type="button" className={styles.choice} aria-current={isCurrent} onClick={onClick}>
      {children}
    </button>
  );
}
