import { useState, type ReactNode } from 'react';
import { isClearTile } from '../../../shared/autotile/detect/tile-sample.ts';
import { extentOf, movedTo } from '../../../shared/autotile/layouts/marking.ts';
import { copyOfSet, placeLayout } from '../../../shared/autotile/layouts/place.ts';
import {
  assignTile,
  nextEmptySlot,
  slotsOf,
  toggleVariant,
  variantsOf,
} from '../../../shared/autotile/layouts/slots.ts';
import { terrainName } from '../../../shared/autotile/layouts/terrains.ts';
import type { Pattern } from '../../../shared/autotile/patterns.ts';
import { setTilesOf, type Coverage } from '../../../shared/autotile/sets.ts';
import { slotRect } from '../../../shared/autotile/sheet-tiles.ts';
import type { Point, Rect } from '../../../shared/grid/grid.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { Note } from '../../ui/layout.tsx';
import { SheetView } from '../editor/SheetView.tsx';
import { SlotGrid, type Slot } from '../editor/SlotGrid.tsx';
import { describePattern, PatternMark } from './PatternMark.tsx';
import type { SetEditing } from './set-editing.ts';
import { SetModes } from './SetModes.tsx';

function slotLabel(pattern: string, coverage: Coverage): string {
  if (coverage === 'drawn') return pattern;
  return coverage === 'composed'
    ? t('{pattern} (composed from quarters)', { pattern })
    : t('{pattern} (missing)', { pattern });
}

/** The image, on which tiles are picked, above the slots that they fill. */
export function SetSlots(editing: SetEditing): ReactNode {
  const { sheet, art, set, shown, layout, transition, putSet, addSet, focus } = editing;
  const target = editing.target ?? (set.type === 'a2' ? 'layout' : undefined);
  const bitmap = art.bitmap(sheet.image);
  const [refused, setRefused] = useState<typeof target>();
  // The slot that was just filled still takes variants, once the next one is chosen.
  const [advanced, setAdvanced] = useState<{ from: Pattern; to: Pattern }>();
  const patterns = slotsOf(shown, transition);
  const tiles = setTilesOf(sheet, shown);

  const slots = patterns.map((pattern): Slot => {
    const coverage = tiles.coverage(pattern);
    return {
      id: pattern,
      label: slotLabel(describePattern(set, pattern), coverage),
      tile: coverage === 'missing' ? undefined : tiles.sample(pattern),
      diagram: <PatternMark set={set} pattern={pattern} inner={transition.inner} />,
      variants: variantsOf(shown, pattern).length,
      gap: coverage === 'drawn' ? undefined : coverage === 'composed' ? 'composed' : 'missing',
    };
  });

  const fill = (slot: Pattern, tile: Point, adding: boolean): void => {
    if (bitmap && isClearTile(bitmap, sheet, tile)) return setRefused(slot);
    const isWaiting = advanced?.to === slot && variantsOf(set, slot).length === 0;
    if (adding) return putSet(toggleVariant(set, isWaiting ? advanced.from : slot, tile));
    const filled = assignTile(set, slot, tile);
    putSet(filled);
    const next = nextEmptySlot(filled, transition, slot);
    if (next === undefined || variantsOf(set, slot).length > 0) return;
    setAdvanced({ from: slot, to: next });
    focus({ target: next });
  };

  const pick = (tile: Point, adding: boolean): void => {
    setRefused(undefined);
    if (target === 'layout') return putSet(placeLayout(set, layout, tile, transition));
    if (target === 'copy') return addSet(copyOfSet(movedTo(set, tile), sheet.sets), { layout });
    if (target !== undefined) return fill(target, tile, adding);
    const holds = (pattern: number): boolean =>
      variantsOf(set, pattern).some(({ column, row }) => column === tile.x && row === tile.y);
    focus({ target: patterns.find(holds) });
  };

  return (
    <>
      <SheetView
        cut={sheet}
        bitmap={bitmap}
        prompt={
          refused !== undefined && refused === target
            ? t('That tile is transparent. Click another.')
            : promptFor({ ...editing, target })
        }
        footprint={target === 'layout' ? layout : target === 'copy' ? extentOf(set) : undefined}
        outlined={outlinedTiles(editing)}
        onPick={pick}
      >
        <UsedTileMarks {...editing} />
      </SheetView>
      <SetModes {...editing} />
      {slots.length > 0 && (
        <SlotGrid
          slots={slots}
          art={art}
          chosen={typeof target === 'number' ? target : undefined}
          onChoose={(pattern) => {
            setAdvanced(undefined);
            focus({ target: pattern });
          }}
        />
      )}
    </>
  );
}

function promptFor({ set, transition, target }: SetEditing): string {
  if (target === undefined) return t('Choose a slot below to change its tile, or place the layout again.');
  if (target === 'copy') return t('Click the top left tile of the copy.');
  if (target !== 'layout') return t('Click the slot’s tile. Shift+click adds or removes a variant.');
  if (set.type !== 'corner') return t('Click the layout’s top left tile.');
  return t('Click the top left tile of {inner} on {outer}.', {
    inner: terrainName(set, transition.inner),
    outer: terrainName(set, transition.outer),
  });
}

function outlinedTiles({ shown, target }: SetEditing): Rect[] {
  if (shown.type === 'a2') return [extentOf(shown)];
  if (typeof target !== 'number') return [];
  return variantsOf(shown, target).map(({ column, row }) => cellRect({ x: column, y: row }));
}

/** A small diagram on each tile that fills one of the slots. */
function UsedTileMarks({ sheet, shown, transition }: SetEditing): ReactNode {
  return slotsOf(shown, transition).flatMap((pattern) =>
    variantsOf(shown, pattern).map(({ column, row }) => {
      const { x, y, width, height } = slotRect(sheet, column, row);
      const side = Math.min(width, height) / 5;
      const transform = `translate(${x + (width - side) / 2} ${y + (height - side) / 2}) scale(${side})`;
      return (
        <g key={`${pattern} ${column} ${row}`} transform={transform} color="#ffffff">
          <rect x={-0.12} y={-0.12} width={1.24} height={1.24} rx={0.15} fill="#14151ad0" />
          <PatternMark set={shown} pattern={pattern} inner={transition.inner} />
        </g>
      );
    }),
  );
}

/** Says how complete the set, or its transition, is. */
export function SetGaps({ sheet, shown, transition }: SetEditing): ReactNode {
  const coverages = slotsOf(shown, transition).map((pattern) => setTilesOf(sheet, shown).coverage(pattern));
  const composed = coverages.filter((coverage) => coverage === 'composed').length;
  const missing = coverages.filter((coverage) => coverage !== 'drawn').length - composed;
  return (
    <>
      {composed + missing === 0 && <Note tone="good">{t('Every slot has a tile.')}</Note>}
      {composed > 0 && (
        <Note>{t('Composed from quarters: {n, plural, one {# slot} other {# slots}}.', { n: composed })}</Note>
      )}
      {missing > 0 && (
        <Note tone="danger">{t('Missing: {n, plural, one {# slot} other {# slots}}.', { n: missing })}</Note>
      )}
    </>
  );
}
