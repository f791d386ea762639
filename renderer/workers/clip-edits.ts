import { InputError } from '../../shared/errors.ts';
import { levelFromText } from '../../shared/formats/text/grid-text.ts';
import type { Point } from '../../shared/grid/grid.ts';
import type { Orientation } from '../../shared/grid/orientation.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion, type Region } from '../../shared/grid/region.ts';
import { obstacleOn } from '../../shared/map/editing/brushes.ts';
import { whyNotHeld } from '../../shared/map/editing/convert-layer.ts';
import { joinMapClip } from '../../shared/map/editing/join-map-clip.ts';
import {
  copyInScope,
  copyLayers,
  fitClip,
  scopeOfLayer,
  type FittedClip,
  type MapClip,
} from '../../shared/map/editing/layer-clips.ts';
import type { MapEdit } from '../../shared/map/editing/paint.ts';
import { isMap } from '../../shared/map/format.ts';
import { activeLayer } from '../../shared/map/settings.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { moveClip, turnClip, type Clip } from '../../shared/pack/clip.ts';
import { joinClip } from '../../shared/pack/join-clip.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import { overhangs, putDown, takeUp, type Lifted } from '../../shared/pack/lifted.ts';
import type { Level, PackContent } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { kindNamed, kindOf } from '../../shared/puzzles/registry.ts';

/** A clip without its kind, which cannot cross threads. */
export type PlainClip = Omit<Clip, 'kind'>;

export interface PlainLifted {
  clip: PlainClip;
  beneath?: (Pick<Level, 'settings' | 'markers'> & { cells: PlainClip }) | null;
}

export function plainClip({ level, region, scope, filled }: Clip): PlainClip {
  return { level, region, scope, filled };
}

export function withKind(clip: PlainClip): Clip {
  return { ...clip, kind: kindOf(clip.level) };
}

/** The cells of a text grid, with notes on how it was read. */
export function clipFromText({ text, kind }: { text: string; kind: string }): {
  clip: PlainClip;
  notes: Localizable[];
} {
  const { level, notes } = levelFromText(text, kindNamed(kind));
  const region = fullRegion(boundsOf(level));
  if (!isMap(level)) return { clip: { level, region }, notes };
  return { clip: plainClip(copyLayers(level, region, scopeOfLayer(level.settings, undefined))), notes };
}

export function plainLifted({ clip, beneath }: Lifted): PlainLifted {
  return { clip: plainClip(clip), beneath: beneath && { ...beneath, cells: plainClip(beneath.cells) } };
}

/** Selected cells: those that float since the last paste or move, or else those that the level has there. */
export type Selected = { floating: PlainLifted } | { region: Region; scope?: Scope };

export function lift(level: Level, selected: Selected): Lifted {
  if ('region' in selected) return { clip: copyInScope(kindOf(level), level, selected.region, selected.scope) };
  const { clip, beneath } = selected.floating;
  return { clip: withKind(clip), beneath: beneath && { ...beneath, cells: withKind(beneath.cells) } };
}

interface LayerMove {
  fromLayer?: string;
  toLayer: string;
}

export type CellMove = { to: Point } | { orientation: Orientation } | LayerMove;

export interface Moved {
  placed: PlainLifted;
  /** Some of the cells have just moved outside the level. */
  hasLeft: boolean;
  /** A note on what the flip or rotation did not turn. */
  unturned?: Localizable;
}

export function moveCells(
  edit: PackEdit,
  id: string,
  { selected, move }: { selected: Selected; move: CellMove },
): Moved {
  const level = edit.level(id, (each) => each.level);
  return moveLifted(edit, level, lift(level, selected), move);
}

export function moveLifted(edit: PackEdit, level: Level, lifted: Lifted, move: CellMove): Moved {
  if ('toLayer' in move) return { placed: plainLifted(moveToLayer(edit, level.id, lifted, move)), hasLeft: false };
  const clip = 'to' in move ? moveClip(lifted.clip, move.to) : turnClip(lifted.clip, move.orientation);
  return {
    placed: plainLifted(putDown(edit, level.id, lifted, clip)),
    hasLeft: overhangs(clip, level) && !overhangs(lifted.clip, level),
    unturned:
      'to' in move ? undefined : kindOf(level).editing.unturned?.(lifted.clip.level, move.orientation, edit.context),
  };
}

function moveToLayer(edit: PackEdit, id: string, lifted: Lifted, { fromLayer, toLayer }: LayerMove): Lifted {
  takeUp(edit, id, lifted);
  const clip = edit.level(id, (map: MapEdit) => {
    const { settings } = map.level;
    const [from, to] = [activeLayer(settings, fromLayer), activeLayer(settings, toLayer)];
    const fitted = fitClip(map, lifted.clip as MapClip, to.id, edit.context).clip;
    if (fitted.scope?.layers.every((layer) => layer === to.id)) return fitted;
    throw new InputError(obstacleOn(settings, to) ?? whyNotHeld(from, to));
  });
  return putDown(edit, id, { clip, beneath: null }, clip);
}

interface Paste {
  clip: PlainClip;
  to: Point;
  /** The definitions and art that the cells use, if they were copied and not read from text. */
  content?: PackContent;
  /** The current layer of a map. */
  layer?: string;
  isFromOtherWindow: boolean;
}

export interface Pasted extends Partial<Omit<FittedClip, 'clip'>> {
  placed: PlainLifted;
  /** The names of the tilesets and definitions that came with the cells. */
  brought: string[];
}

export function pasteCopied(
  edit: PackEdit,
  id: string,
  { clip: plain, to, content, layer, isFromOtherWindow }: Paste,
): Pasted {
  const before = edit.pack;
  const level = edit.level(id, (each) => each.level);
  const clip = moveClip(withKind(plain), to);
  const isMapClip = isMap(level) && isMap(clip.level);
  const join = isMapClip ? joinMapClip : joinClip;
  const joined = content && clip.level.kind === level.kind ? join(edit, clip, content) : clip;
  const { images, tilesets, definitions } = edit.pack;
  if (isFromOtherWindow) requirePictures(before, images.slice(before.images.length));
  const fit = (map: MapEdit): FittedClip =>
    fitClip(map, joined as MapClip, activeLayer(map.level.settings, layer).id, edit.context);
  const { clip: fitted, ...layers } = isMapClip ? edit.level(id, fit) : { clip: joined };
  return {
    ...layers,
    placed: plainLifted(putDown(edit, id, { clip, beneath: null }, fitted)),
    brought: [...tilesets.slice(before.tilesets.length), ...definitions.slice(before.definitions.length)].map(
      ({ name }) => name,
    ),
  };
}

/** A window reads only the files that were chosen in it, so it cannot take pictures from another window. */
export function requirePictures({ images }: PackContent, added: PackContent['images']): void {
  if (added.every(({ path }) => images.some((own) => own.path === path))) return;
  throw new InputError(
    msg(
      'the copied cells use pictures from a pack in another window. Import that pack, or copy and paste in one window',
    ),
  );
}
