import type { PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';

/** What each page of a piece's form gets. */
export interface PieceFormProps {
  uid: string;
  name: string;
  data: PieceData;
  change: (fields: Partial<PieceData>) => void;
}
