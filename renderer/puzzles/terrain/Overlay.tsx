import type { ReactNode } from 'react';
import type { Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import { isCellLayer } from '../../../shared/map/layers.ts';
import { pinsPlane } from '../../../shared/map/planes.ts';
import type { Layer, MapLevel, MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import type { Plane } from '../../../shared/pack/model.ts';
import { optionalPlane } from '../../../shared/pack/plane.ts';
import type { TerrainReport } from '../../../shared/puzzles/terrain/analysis.ts';
import { forEachRun } from '../../../shared/puzzles/terrain/play/regions.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, traceCells, type Projection } from '../../camera/projection.ts';
import { useDraftLevel } from '../../canvas/use-draft-level.ts';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { useActiveLayer, useStampChosen } from './active-layer.ts';
import { BlockedOverlay } from './BlockedOverlay.tsx';
import { useMapView } from './map-view.ts';
import { ObjectsOverlay } from './objects/ObjectsOverlay.tsx';
import { regionColor } from './region-color.ts';
import { BareValues } from './rules/BareValues.tsx';
import { EditorNeighbours } from './worlds/EditorNeighbours.tsx';

/** Pin marks would crowd smaller cells than this, in pixels. */
const DETAIL_ZOOM = 10;

export function Overlay({ level, report, visible, zoom }: OverlayProps<MapSettings, TerrainReport>): ReactNode {
  const layer = useActiveLayer(level);
  const isPinning = useStampChosen();
  const showsBlocked = useMapView(({ blocked }) => blocked);
  return (
    <>
      <EditorNeighbours level={level} visible={visible} zoom={zoom} />
      {report && report.regions.sizes.length > 1 && (
        <PixelShape draw={(context, projection) => drawRegions(context, projection, report, visible)} />
      )}
      {showsBlocked && <BlockedOverlay level={level} visible={visible} />}
      {layer.type === 'rules' && !layer.source && zoom >= DETAIL_ZOOM && (
        <BareValues level={level} layer={layer} visible={visible} />
      )}
      {isPinning && zoom >= DETAIL_ZOOM && isCellLayer(layer) && <Pins level={level} layer={layer} visible={visible} />}
      <ObjectsOverlay level={level} zoom={zoom} unreachable={report?.unreachable} />
    </>
  );
}

export function OverlayKey({ report }: { report: TerrainReport }): ReactNode {
  if (report.regions.sizes.length < 2) return null;
  return (
    <Key>
      <KeyEntry>{t('Each tint on the map is a region that is cut off from the others.')}</KeyEntry>
    </Key>
  );
}

/** Tints every region but the unit's own. Zoomed far out, one row stands for those that share its pixels. */
function drawRegions(
  context: CanvasRenderingContext2D,
  projection: Projection,
  report: TerrainReport,
  visible: Rect,
): void {
  const { regions, home } = report;
  const rows = Math.ceil(2 / projection.height);
  const area = intersect(visible, boundsOf(regions));
  const paths = new Map<number, Path2D>();
  for (let y = area.y - (area.y % rows); y < area.y + area.height; y += rows) {
    forEachRun(regions, { ...area, y, height: 1 }, (run, region) => {
      if (region === home) return;
      const path = paths.get(region) ?? new Path2D();
      paths.set(region, path);
      traceCells(path, { ...run, height: rows }, projection);
    });
  }
  for (const [region, path] of paths) {
    context.fillStyle = regionColor(region, 0.4);
    context.fill(path);
  }
}

function Pins({ level, layer, visible }: { level: MapLevel; layer: Layer; visible: Rect }): ReactNode {
  const pins = optionalPlane(useDraftLevel(level), pinsPlane(layer));
  return pins && <PixelShape draw={(context, projection) => drawPins(context, projection, pins, visible)} />;
}

function drawPins(context: CanvasRenderingContext2D, projection: Projection, pins: Plane, visible: Rect): void {
  context.beginPath();
  forEachCell(intersect(visible, boundsOf(pins)), (x, y) => {
    if (!pins.cells[y * pins.width + x]) return;
    const cell = project({ x, y, width: 1, height: 1 }, projection);
    const side = Math.min(cell.width / 2.5, 14 * devicePixelRatio);
    context.moveTo(cell.x, cell.y);
    context.lineTo(cell.x + side, cell.y);
    context.lineTo(cell.x, cell.y + side);
    context.closePath();
  });
  context.fillStyle = '#ffffff';
  context.strokeStyle = '#10131c';
  context.fill();
  context.stroke();
}
