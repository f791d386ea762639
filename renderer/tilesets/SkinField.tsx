import { FolderOpen, Pencil, Plus, SquareDashed } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { builtInSkins, listSkins } from '../../shared/autotile/skins.ts';
import { shownName } from '../../shared/default-names.ts';
import { t } from '../../shared/messages.ts';
import { useArt } from '../art/store.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { IconButton } from '../ui/Button.tsx';
import { Note } from '../ui/layout.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { addSkinFromFolder, addSkinFromSheet, editTileset } from './actions.tsx';
import styles from './SkinField.module.css';
import { SkinSwatch } from './SkinSwatch.tsx';

export function addSkinItems(session: EditorSession): MenuItem[] {
  return [
    { label: t('From a Folder of 14 Sprites…'), icon: FolderOpen, onSelect: () => void addSkinFromFolder(session) },
    { label: t('From a Sheet…'), icon: SquareDashed, onSelect: () => void addSkinFromSheet(session) },
  ];
}

interface SkinFieldProps {
  value: string;
  /** The selected levels have different skins. */
  mixed: boolean;
  onChange: (skin: string) => void;
}

/** Picks a board's skin by its look. */
export function SkinField({ value, mixed, onChange }: SkinFieldProps): ReactNode {
  const session = useSession();
  const skins = listSkins(useArt().tilesets);
  const chosen = skins.find(({ id }) => id === value);
  return (
    <>
      <div className={styles.field}>
        <ToggleGroup.Root
          type="single"
          className={styles.skins}
          aria-label={t('Skin')}
          value={mixed ? '' : value}
          onValueChange={(id) => id && onChange(id)}
        >
          {skins.map((skin) => (
            <ToggleGroup.Item key={skin.id} className={styles.skin} value={skin.id} title={shownName(skin.name)}>
              <SkinSwatch skin={skin} size={54} />
              <span>{shownName(skin.name)}</span>
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
        <div className={styles.actions}>
          <Menu items={() => addSkinItems(session)}>
            <IconButton icon={Plus} label={t('Add a skin')} />
          </Menu>
          {chosen && !mixed && !builtInSkins.includes(chosen) && (
            <IconButton icon={Pencil} label={t('Edit this skin')} onClick={() => void editTileset(session, value)} />
          )}
        </div>
      </div>
      {mixed && <Note>{t('Mixed: the selected levels have different skins.')}</Note>}
      {!chosen && (
        <Note tone="warning">{t('The skin “{id}” is not in this pack. Choose another.', { id: value })}</Note>
      )}
    </>
  );
}
