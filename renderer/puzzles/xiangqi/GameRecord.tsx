import { useEffect, useRef, type ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { t } from '../../../shared/messages.ts';
import type { XiangqiState } from '../../../shared/puzzles/xiangqi/game.ts';
import { notationOf } from '../../../shared/puzzles/xiangqi/notation.ts';
import { pieceName } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { pieceArt, styleOf } from '../../../shared/puzzles/xiangqi/scene.ts';
import { Note } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import styles from './GameRecord.module.css';
import { MoveList } from './MoveList.tsx';

/** The moves so far, and the pieces that they took. */
export function GameRecord({ state: { plies, settings, started } }: { state: XiangqiState }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [plies]);
  const captured = plies
    .map((ply) => ply.captured)
    .filter(Boolean)
    .sort((a, b) => a - b);

  return (
    <>
      <h2 className={styles.title}>{t('Moves // the list of them')}</h2>
      <div ref={scroller} className={styles.moves} role="log" aria-label={t('Game record')} tabIndex={0}>
        {plies.length > 0 ? (
          <MoveList
            label={t('Moves // the list of them')}
            setup={plies[0].before}
            moves={plies.map(({ move }) => move)}
            notation={notationOf(settings)}
          />
        ) : (
          <Note>
            {started ? t('Pick a piece, then its target. Undo takes a move back.') : t('Press Start to begin.')}
          </Note>
        )}
      </div>
      {captured.length > 0 && (
        <div
          className={styles.captured}
          role="img"
          aria-label={t('Captured: {pieces}', { pieces: captured.map(pieceName) })}
        >
          {captured.map((piece, index) => (
            <TilePicture key={index} tile={spriteTile(pieceArt(piece, styleOf(settings)))} size={24} />
          ))}
        </div>
      )}
    </>
  );
}
