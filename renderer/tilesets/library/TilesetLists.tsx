import { FileInput, Image, Images, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { tilesWithData } from '../../../shared/autotile/tile-data.ts';
import type { Tileset } from '../../../shared/autotile/tileset.ts';
import { shownName } from '../../../shared/default-names.ts';
import { t } from '../../../shared/messages.ts';
import { useDocument, useSession } from '../../session/context.ts';
import type { EditorSession } from '../../session/session.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Badge, Note, Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { addCollection, addTilesetToPack, editTileset, removeTileset } from '../actions.tsx';
import { levelsUsing } from '../pack-art.ts';
import { addSkinItems } from '../SkinField.tsx';
import { SkinSwatch } from '../SkinSwatch.tsx';
import { ImageThumbnail } from './ImageThumbnail.tsx';
import styles from './library.module.css';

const THUMBNAIL_SIZE = 42;

function addSheetItems(session: EditorSession): MenuItem[] {
  return [
    { label: t('From an Image…'), icon: Image, onSelect: () => void addTilesetToPack(session) },
    { label: t('From Separate Images…'), icon: Images, onSelect: () => void addCollection(session) },
    {
      label: t('From a Tiled Tileset (TSX, TSJ)…'),
      icon: FileInput,
      onSelect: () => void session.commands.run('file.import'),
    },
  ];
}

export function TilesetLists(): ReactNode {
  const session = useSession();
  const tilesets = useDocument(({ pack }) => pack.tilesets);
  const sheets = tilesets.filter(({ type }) => type === 'sheet');
  const skins = tilesets.filter(({ type }) => type === 'skin');
  const addSheet = (
    <Menu items={() => addSheetItems(session)}>
      <Button variant="ghost" icon={Plus}>
        {t('Add tileset')}
      </Button>
    </Menu>
  );
  const addSkin = (
    <Menu items={() => addSkinItems(session)}>
      <Button variant="ghost" icon={Plus}>
        {t('Add skin')}
      </Button>
    </Menu>
  );
  return (
    <>
      <Section title={t('Tilesets')} actions={addSheet}>
        {sheets.map((tileset) => (
          <TilesetRow key={tileset.id} tileset={tileset} />
        ))}
        {sheets.length === 0 && <Note>{t('Add an image of tiles to paint terrain levels with your own art.')}</Note>}
      </Section>
      <Section title={t('Board skins')} actions={addSkin}>
        {skins.map((tileset) => (
          <TilesetRow key={tileset.id} tileset={tileset} />
        ))}
        {skins.length === 0 && (
          <Note>{t('Add 14 border sprites to give puzzle boards your own frame and floor.')}</Note>
        )}
      </Section>
    </>
  );
}

function describeSheet({ tileWidth, tileHeight, sets }: Sheet): string {
  return [
    t('{tileWidth}×{tileHeight} tiles', { tileWidth, tileHeight }),
    ...sets.map(({ name }) => shownName(name)),
  ].join(' · ');
}

function TilesetRow({ tileset }: { tileset: Tileset }): ReactNode {
  const session = useSession();
  const users = levelsUsing(
    useDocument(({ pack }) => pack),
    tileset.id,
  ).length;
  const { id, name } = tileset;
  return (
    <div className={styles.item}>
      {tileset.type === 'skin' ? (
        <SkinSwatch skin={tileset} size={THUMBNAIL_SIZE} />
      ) : (
        <ImageThumbnail id={tilesWithData(tileset).at(0)?.data.picture?.image ?? tileset.image} size={THUMBNAIL_SIZE} />
      )}
      <div className={styles.text}>
        <strong>{name}</strong>
        <Note>
          {tileset.type === 'skin' ? t('{size}-pixel cells', { size: tileset.cell }) : describeSheet(tileset)}
        </Note>
      </div>
      <Badge>{t('{users, plural, =0 {Unused} one {# level} other {# levels}}', { users })}</Badge>
      <IconButton icon={Pencil} label={t('Edit {name}', { name })} onClick={() => void editTileset(session, id)} />
      <IconButton
        icon={Trash2}
        label={t('Remove {name}', { name })}
        disabled={users > 0}
        onClick={() => removeTileset(session, tileset)}
      />
    </div>
  );
}
