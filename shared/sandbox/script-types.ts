// The types of Tilewright's game scripts and format scripts.

/** Coordinates start at 0, 0 at the top left. */
export interface PlacedPiece {
  piece: string;
  x: number;
  y: number;
}

export interface ShownPiece extends PlacedPiece {
  /** A piece with an id is animated from its previous place. */
  id?: number | string;
}

export type SettingValue = number | boolean | string;

/** A setting has the type of its default. */
export interface SettingOptions {
  default: SettingValue;
  label?: string;
  hint?: string;
  min?: number;
  max?: number;
  /** The setting takes only whole numbers, unless this or the default has a fraction. */
  step?: number;
  /** For a text: the values to choose from. */
  choices?: string[];
}

export interface ScriptLevel<Tables = unknown> {
  width: number;
  height: number;
  /** A value for each of the game's settings. */
  settings: Record<string, SettingValue>;
  /** By layer, and then in reading order. */
  pieces: PlacedPiece[];
  /** For a game with `board`: rows of 1 for land and 0 for a blank cell. */
  mask?: number[][];
  /** What `prepare` returned. */
  tables: Tables;
}

export type ArrowMove = 'up' | 'down' | 'left' | 'right';
export type TapMove = [x: number, y: number];
export type DragMove = [x1: number, y1: number, x2: number, y2: number];
export type ScriptMove = ArrowMove | TapMove | DragMove;

/** A plain text is an error. An error prevents play, and a warning does not. */
export type ScriptProblem =
  string | { message: string; severity?: 'error' | 'warning'; cells?: [x: number, y: number][] };

/** Gives seeded numbers from 0 up to, but not including, 1. */
export type ScriptRandom = () => number;

export interface GenerateRequest {
  width: number;
  height: number;
  settings: Record<string, SettingValue>;
  /** What to aim for, from 0 to 1. The solver measures the result, so a rough aim is enough. */
  difficulty: number;
}

export interface GeneratedLevel {
  pieces: PlacedPiece[];
  /** The settings that differ from the request's. */
  settings?: Record<string, SettingValue>;
  mask?: number[][];
}

/** The default export of a game script. Without `start`, `play` and the rest, it only gives pieces to paint. */
export interface GameScript<State = unknown, Move = ScriptMove, Tables = unknown> {
  /** The `kind` of its levels in exports. */
  name: string;
  label?: string;
  description?: string;
  /** The pieces of each layer, bottom first. A cell holds at most one piece of each layer. */
  layers: Record<string, string[]>;
  /** `picture` is a built-in one, such as `shapes/star-red`. */
  pieces?: Record<string, { label?: string; picture?: string }>;
  /** The pieces that each character of a text level stands for. Null is a blank cell of a board. */
  legend?: Record<string, string[] | null>;
  /** A board of any shape, with a skin's floor and border. */
  board?: boolean;
  /** Without `board`: the built-in picture under every cell. */
  ground?: string;
  /** Of a new level. */
  size?: { width: number; height: number };
  /** Fields of the inspector. A plain value is short for `{ default: value }`. */
  settings?: Record<string, SettingValue | SettingOptions>;
  input?: 'arrows' | 'tap' | 'drag';

  /** Runs before `prepare`, so the level has no tables yet. */
  check?(level: ScriptLevel<undefined>): (ScriptProblem | false | null | undefined)[] | undefined;
  /** Runs once for each level. Its result is `level.tables`, and need not be JSON. */
  prepare?(level: ScriptLevel<undefined>): Tables;
  /** A state is plain JSON, and equal JSON is the same state. */
  start?(level: ScriptLevel<Tables>, random: ScriptRandom): State;
  /** The moves to try. It may list illegal ones. */
  moves?(state: State, level: ScriptLevel<Tables>): Move[];
  /** The next state, or null for an illegal move. It never changes `state`. */
  play?(state: State, move: Move, level: ScriptLevel<Tables>, random: ScriptRandom): State | null;
  outcome?(state: State, level: ScriptLevel<Tables>): 'won' | 'lost' | null;
  /** What to draw, bottom first. */
  view?(state: State, level: ScriptLevel<Tables>): ShownPiece[];
  /** Lower is nearer to a win. It guides the search and the bots, and no proof depends on it. */
  estimate?(state: State, level: ScriptLevel<Tables>): number;
  /** Shown above the board, by label. */
  counters?(state: State, level: ScriptLevel<Tables>): Record<string, number | string>;
  /** A level of the size asked for, or null to be asked again. */
  generate?(request: GenerateRequest, random: ScriptRandom): GeneratedLevel | null;
}

/** A level as the JSON export has it. Each kind adds its own fields. */
export interface ExportedLevel {
  id: string;
  name: string;
  kind: string;
  width: number;
  height: number;
  seed: number;
  tags: string[];
  notes: string;
  group?: string;
  /** The planned difficulty, from 0 to 1. */
  target?: number;
  properties: Record<string, unknown>;
  rules: Record<string, unknown>;
  mask?: number[][];
  [field: string]: unknown;
}

/** The default export of a format script. It may have only one of `write` and `read`. */
export interface FormatScript {
  name: string;
  label?: string;
  /** Of its files, without the dot. */
  extension: string;
  /** Receives what the JSON export's `pack.json` holds, and returns text by file name. */
  write?(pack: { name: string; levels: ExportedLevel[] }): Record<string, string>;
  /** What is missing from a level takes the kind's default, inside `rules` too. */
  read?(text: string, fileName: string): (Partial<ExportedLevel> & { kind: string })[];
}
