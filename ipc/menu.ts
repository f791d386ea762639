import { z } from 'zod';
import { request } from './request.ts';

const menuItemSchema = z.object({
  id: z.string(),
  label: z.string(),
  /** The menu that it is in, and then any submenus. */
  path: z.array(z.object({ id: z.string(), label: z.string() })).min(1),
  /** A line separates groups. Menus, groups and items keep the order in which they first appear. */
  group: z.string(),
  /** Such as "Ctrl+Shift+S"; on macOS, Ctrl is Command. The menu only shows it: the editor handles the keys. */
  shortcut: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});

export type MenuItem = z.infer<typeof menuItemSchema>;

export const menuRequests = {
  setMenu: request(z.array(menuItemSchema)).returns(),
  /** Has the browser do it: in a text field it edits the text, and elsewhere it fires the DOM's clipboard event. */
  editNatively: request(z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'])).returns(),
};

export interface MenuEvents {
  /** The id of the item that the user chose. */
  menuChosen: string;
}
