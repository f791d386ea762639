import { app, BrowserWindow } from 'electron';

// A plain browser window on the page that is named last on the command line.
app.whenReady().then(() => new BrowserWindow().loadFile(process.argv.at(-1)));
