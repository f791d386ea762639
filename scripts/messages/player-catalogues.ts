import type { Plugin } from 'vite';
import { catalogueOf } from '../../electron/files/catalogues.ts';
import { languages } from '../../shared/languages.ts';
import { findMessages } from './find-messages.ts';

/**
 * Vite plugins that put the translations in the playable pack's page: only of the messages in its own code, to keep it
 * small. `collect` is for the page and for its worker, and `embed` for the page.
 */
export function playerCatalogues(): { collect: Plugin; embed: Plugin } {
  const used = new Set<string>();
  const collect: Plugin = {
    name: 'collect-messages',
    renderChunk(_code, { modules }) {
      for (const [file, { code }] of Object.entries(modules)) {
        if (!code || file.includes('node_modules') || !/\b(msg|t|msgPattern)\(/.test(code)) continue;
        for (const { id } of findMessages(file, code)) used.add(id);
      }
    },
  };
  const embed: Plugin = {
    name: 'embed-catalogues',
    transformIndexHtml: {
      order: 'post',
      handler() {
        const catalogues = languages.map((language) => [
          language,
          Object.fromEntries(Object.entries(catalogueOf(language)).filter(([id]) => used.has(id))),
        ]);
        const children = JSON.stringify(Object.fromEntries(catalogues)).replaceAll('<', '\\u003c');
        return [{ tag: 'script', attrs: { id: 'catalogues', type: 'application/json' }, children, injectTo: 'body' }];
      },
    },
  };
  return { collect, embed };
}
