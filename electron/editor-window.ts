import { BrowserWindow, nativeTheme } from 'electron';
import { channels, type Events } from '../ipc/contract.ts';
import { Grants } from './files/grants.ts';
import { resources } from './files/resources.ts';
import { editorUrl } from './pages.ts';
import { rememberPlacementOf, startingSize } from './placement.ts';
import { addTextFieldMenu } from './text-field-menu.ts';

/** One window of the editor, and what the user has let it touch. */
export class EditorWindow {
  static readonly all = new Set<EditorWindow>();

  readonly grants = new Grants();
  readonly native = new BrowserWindow({
    ...startingSize(),
    minWidth: 960,
    minHeight: 600,
    title: 'Tilewright',
    icon: resources.icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181d' : '#eff0f3',
    webPreferences: {
      preload: resources.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  constructor() {
    EditorWindow.all.add(this);
    this.native.on('closed', () => EditorWindow.all.delete(this));
    rememberPlacementOf(this.native);
    addTextFieldMenu(this.native);
    void this.native.loadURL(editorUrl);
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (!this.native.isDestroyed()) this.native.webContents.send(`${channels.event}:${name}`, payload);
  }

  focus(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.focus();
  }
}

/** Keeps a feature's state for each window, made on first use and disposed of when the window closes. */
export function perWindow<State>(
  create: (window: EditorWindow) => State,
  dispose?: (state: State) => unknown,
): (window: EditorWindow) => State {
  const states = new WeakMap<EditorWindow, { state: State }>();
  return (window) => {
    const known = states.get(window);
    if (known) return known.state;
    const state = create(window);
    states.set(window, { state });
    window.native.on('closed', () => dispose?.(state));
    return state;
  };
}
