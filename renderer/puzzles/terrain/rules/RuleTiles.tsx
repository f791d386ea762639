import { ImageOff, WandSparkles } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { layouts, type Layout } from '../../../../shared/autotile/layouts/layouts.ts';
import type { Choice, Rule } from '../../../../shared/autotile/rules/model.ts';
import type { Sheet } from '../../../../shared/autotile/sheet.ts';
import { isCollection } from '../../../../shared/autotile/tile-data.ts';
import { columnOf, rowOf, tileRef, type TileRef } from '../../../../shared/autotile/tile-ref.ts';
import type { Point } from '../../../../shared/grid/grid.ts';
import { cellRect, unionOf } from '../../../../shared/grid/rect.ts';
import { layoutRules, withRules } from '../../../../shared/map/editing/rule-sets.ts';
import { msg, t, translate } from '../../../../shared/messages.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { CollectionTiles } from '../../../tilesets/CollectionTiles.tsx';
import { Button } from '../../../ui/Button.tsx';
import { SegmentedField } from '../../../ui/fields.tsx';
import { Empty, Note } from '../../../ui/layout.tsx';
import { StampSheet, useStampZoom, type StampSheetProps } from '../StampSheet.tsx';
import type { RuleEditor } from './rule-editor.ts';
import styles from './rules.module.css';

const CHANGE = msg('Change the tiles of a rule');
const COLLECTION_TILE = 40;

function tilesOf({ tiles }: Choice): TileRef[] {
  return tiles.map(({ column, row }) => tileRef(column, row));
}

function choicesOf(tiles: readonly TileRef[], asStamp: boolean): Choice[] {
  const slots = tiles.map((tile) => ({ column: columnOf(tile), row: rowOf(tile) }));
  return asStamp && slots.length > 0 ? [{ tiles: slots }] : slots.map((slot) => ({ tiles: [slot] }));
}

/** The layout of borders that is as large as the block of these tiles. */
function layoutFitting(tiles: readonly TileRef[]): { layout: Layout; slot: Point } | undefined {
  const box = unionOf(tiles.map((tile) => cellRect({ x: columnOf(tile), y: rowOf(tile) })));
  const layout = layouts.find(
    ({ type, width, height }) => (type === 'blob' || type === 'edge') && width === box.width && height === box.height,
  );
  return layout && tiles.length === box.width * box.height ? { layout, slot: box } : undefined;
}

/** The sheet, on which a rule's tiles are picked. */
export function RuleTiles({ editor, rule, sheet }: { editor: RuleEditor; rule: Rule; sheet?: Sheet }): ReactNode {
  const session = useSession();
  const art = useArt();
  // A drag over the sheet is one undo step.
  const gesture = useRef({});
  const begin = (): void => void (gesture.current = {});
  const picked = [...new Set(rule.choices.flatMap(tilesOf))];
  const isStamp = rule.pivot !== undefined;

  const onPick = (tiles: readonly TileRef[], adding: boolean): void => {
    const others = rule.choices.filter((choice) => !tilesOf(choice).some((tile) => tiles.includes(tile)));
    const isRemoving = adding && tiles.every((tile) => picked.includes(tile));
    const choices = [...(adding ? others : []), ...(isRemoving ? [] : choicesOf(tiles, isStamp))];
    session.document.amend(gesture.current, () => editor.changeRule(CHANGE, rule, { choices }));
  };
  const setMode = (mode: 'random' | 'stamp'): void =>
    editor.changeRule(CHANGE, rule, {
      pivot: mode === 'stamp' ? { x: 0, y: 0 } : undefined,
      choices: choicesOf(picked, mode === 'stamp'),
    });
  const fitting = isStamp ? undefined : layoutFitting(picked);
  const value = rule.pattern.find(({ x, y, not }) => x === 0 && y === 0 && !not)?.value;
  const makeBorders = ({ layout, slot }: NonNullable<typeof fitting>, of: number): void =>
    editor.change(msg('Make border rules'), ({ groups }, edit) => {
      const rules = layoutRules(edit, layout, slot, of);
      editor.choose(rules[0].uid);
      return { groups: withRules(groups, rule.uid, ...rules) };
    });

  const image = sheet && art.bitmap(sheet.image);
  return (
    <div className={styles.tilesPane}>
      <div className={styles.bar}>
        <h2>{t('Place // the verb')}</h2>
        {picked.length === 0 ? (
          <Note>{t('Click a tile, or drag over a 3×3 block for borders.')}</Note>
        ) : (
          <>
            {fitting && value !== undefined && (
              <Button
                variant="primary"
                icon={WandSparkles}
                tooltip={t('Replaces this rule with one for each tile, as in “{layout}”', {
                  layout: translate(fitting.layout.label),
                })}
                onClick={() => makeBorders(fitting, value)}
              >
                {t('Make Borders')}
              </Button>
            )}
            <SegmentedField
              bare
              label={t('How several tiles are placed')}
              hint={t('One of the tiles at random, or all of them as they lie on the sheet. Ctrl+click adds more.')}
              value={isStamp ? 'stamp' : 'random'}
              options={[
                { value: 'random', label: t('Random') },
                { value: 'stamp', label: t('Stamp') },
              ]}
              onChange={setMode}
            />
          </>
        )}
      </div>
      <div className={styles.sheet} onPointerDownCapture={begin} onKeyDownCapture={begin}>
        {sheet && isCollection(sheet) ? (
          <div className={styles.collection}>
            <CollectionTiles
              {...{ sheet, art }}
              size={COLLECTION_TILE}
              chosen={picked}
              onChoose={(tile, adding) => onPick([tile], adding)}
            />
          </div>
        ) : sheet && image ? (
          <ZoomedSheet key={sheet.id} revealFor={rule.uid} {...{ sheet, image, picked, onPick }} />
        ) : (
          <Empty icon={ImageOff} title={t('The image is missing or broken')}>
            {t('Relink it under Problems, or choose another tileset.')}
          </Empty>
        )}
      </div>
    </div>
  );
}

function ZoomedSheet(props: StampSheetProps): ReactNode {
  return <StampSheet {...props} zoom={useStampZoom(props.sheet, props.image)} />;
}
