import type { ReactNode } from 'react';
import { gridLabels, gridShapeOf, gridShapes, reshapedGrid } from '../../../shared/map/grids.ts';
import type { MapGrid, MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import { useSession } from '../../session/context.ts';
import { effortOnSettings } from '../../session/effort.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { NumberField, SegmentedField, SelectField, SwitchField, TextField } from '../../ui/fields.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Section } from '../../ui/layout.tsx';
import { boundField, settingFields, type SettingField } from '../setting-fields.ts';
import { OptionalColorField } from './look-fields.tsx';
import { mapViewOf, useMapView } from './map-view.ts';

type Hexagons = Extract<MapGrid, { orientation: 'hexagonal' }>;

export function MapSection(props: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const showsBlocked = useMapView(({ blocked }) => blocked);
  const { grid, cell } = props.level.settings;
  const pixels = { min: 4, max: 1024, hint: t('The size of a cell in exported pictures and maps, in pixels') };
  const cellSide = (side: 'width' | 'height', label: string): SettingField<number> => ({
    ...settingFields(props)(['cell', side], label),
    onChange: (length) =>
      session.edits.run('setCellSize', {
        label: msg('Change {label}', { label }),
        levels: props.levels,
        input: () => ({ [side]: length }),
        effort: effortOnSettings,
      }),
  });
  const text = (key: 'background' | 'class', label: string): SettingField<string> =>
    boundField(props, label, { read: (own) => own[key] ?? '', write: (_, value) => ({ [key]: value || undefined }) });
  const ofGrid = <Key extends 'staggerAxis' | 'staggerIndex' | 'sideLength'>(
    key: Key,
    label: string,
  ): SettingField<Hexagons[Key]> =>
    boundField(props, label, {
      read: (own) => (own.grid as Partial<Hexagons> | undefined)?.[key],
      write: (own, value) => ({ grid: own.grid && { ...own.grid, [key]: value } }),
    }) as SettingField<Hexagons[Key]>;
  return (
    <Section title={t('Map')}>
      <SwitchField
        label={t('Show what is blocked')}
        hint={t('Tints the cells that a unit cannot enter')}
        value={showsBlocked}
        onChange={(blocked) => mapViewOf(session).set({ blocked })}
      />
      <NumberField {...pixels} {...cellSide('width', t('Cell width'))} />
      <NumberField {...pixels} {...cellSide('height', t('Cell height'))} />
      <Fold title={t('More map options')}>
        <SelectField
          hint={t('The tiles stay as they are, so choose tilesets that are drawn for the new grid')}
          options={gridShapes.map((value) => ({ value, label: translate(gridLabels[value]) }))}
          {...boundField(props, t('Orientation'), {
            read: gridShapeOf,
            write: (own, shape) => ({ grid: reshapedGrid(own, shape) }),
          })}
        />
        {grid && 'staggerAxis' in grid && (
          <>
            <SegmentedField
              options={[
                { value: 'y', label: t('Rows') },
                { value: 'x', label: t('Columns') },
              ]}
              {...ofGrid('staggerAxis', t('Stagger'))}
            />
            <SegmentedField
              options={[
                { value: 'odd', label: t('Odd') },
                { value: 'even', label: t('Even') },
              ]}
              {...ofGrid('staggerIndex', grid.staggerAxis === 'y' ? t('Shift rows') : t('Shift columns'))}
            />
          </>
        )}
        {grid?.orientation === 'hexagonal' && (
          <NumberField
            min={0}
            max={grid.staggerAxis === 'y' ? cell.height : cell.width}
            {...ofGrid('sideLength', t('Side length'))}
          />
        )}
        {!grid && (
          <SelectField
            hint={t('Where tiles overlap, those that are drawn later are in front')}
            options={[
              { value: 'right-down', label: t('Right, then down') },
              { value: 'right-up', label: t('Right, then up') },
              { value: 'left-down', label: t('Left, then down') },
              { value: 'left-up', label: t('Left, then up') },
            ]}
            {...boundField(props, t('Render order'), {
              read: (own) => own.renderOrder ?? 'right-down',
              write: (_, renderOrder) => ({ renderOrder }),
            })}
          />
        )}
        <OptionalColorField
          initial="#8ec5e8"
          colorLabel={t('Background colour')}
          {...text('background', t('Background'))}
        />
        <TextField {...text('class', t('Map class'))} />
      </Fold>
    </Section>
  );
}
