import { app, net, protocol } from 'electron';
import { pathToFileURL } from 'node:url';
import { join } from '../shared/paths.ts';
import { resources } from './files/resources.ts';

const scheme = 'tilewright';
const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const editorUrl = `${developmentServer ?? `${scheme}://editor`}/index.html`;

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // Interface libraries position their pop-ups with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(scheme, async ({ url }) => {
    const file = join(resources.editorPages, decodeURIComponent(new URL(url).pathname));
    if (!file.startsWith(`${resources.editorPages}/`)) return new Response(null, { status: 404 });

    const { body, headers } = await net.fetch(pathToFileURL(file).href);
    return new Response(body, {
      headers: { ...Object.fromEntries(headers), 'content-security-policy': contentSecurityPolicy },
    });
  });
}
