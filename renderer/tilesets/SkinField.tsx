import { FolderOpen, Pencil, Plus, SquareDashed } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { builtInSkins, listSkins } from '../../shared/autotile/skins.ts';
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
    { label: 'From a Folder of 14 Sprites…', icon: FolderOpen, onSelect: () => void addSkinFromFolder(session) },
    { label: 'From a Sheet…', icon: SquareDashed, onSelect: () => void addSkinFromSheet(session) },
  ];
}

/** Picks a board's skin by its look. */
export function SkinField({ value, onChange }: { value: string; onChange: (skin: string) => void }): ReactNode {
  const session = useSession();
  const skins = listSkins(useArt().tilesets);
  const chosen = skins.find(({ id }) => id === value);
  return (
    <>
      <div className={styles.field}>
        <ToggleGroup.Root
          type="single"
          className={styles.skins}
          aria-label="Skin"
          value={value}
          onValueChange={(id) => id && onChange(id)}
        >
          {skins.map((skin) => (
            <ToggleGroup.Item key={skin.id} className={styles.skin} value={skin.id} title={skin.name}>
              <SkinSwatch skin={skin} size={54} />
              <span>{skin.name}</span>
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
        <div className={styles.actions}>
          <Menu items={() => addSkinItems(session)}>
            <IconButton icon={Plus} label="Add a skin" />
          </Menu>
          {chosen && !builtInSkins.includes(chosen) && (
            <IconButton icon={Pencil} label="Edit this skin" onClick={() => void editTileset(session, value)} />
          )}
        </div>
      </div>
      {!chosen && <Note tone="warning">The skin “{value}” is not in this pack. Choose another.</Note>}
    </>
  );
}
