// A studio's own XML for link levels, all in one file:
//   <levels>
//     <level id="1" name="Fruit" time="120"><row>1,2,0</row><row>2,-1,1</row></level>
//   </levels>
// A cell is a picture's number, 0 for none or -1 for a wall.

const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const escape = (text) => text.replace(/[&<>"']/g, (character) => entities[character]);
const unescape = (text) =>
  text.replace(/&#(x?\w+);|&\w+;/g, (entity, code) =>
    code
      ? String.fromCodePoint(Number(`0${code}`))
      : (Object.keys(entities).find((c) => entities[c] === entity) ?? entity),
  );

// Scripts have no XML parser, and a format this plain needs none.
const elements = (xml, name) => [...xml.matchAll(new RegExp(`<${name}(\\s[^>]*)?>([^]*?)</${name}>`, 'g'))];
const attributes = (text = '') =>
  Object.fromEntries(
    [...text.matchAll(/(\w+)\s*=\s*(["'])(.*?)\2/g)].map(([, name, , value]) => [name, unescape(value)]),
  );

/** @type {import('tilewright').FormatScript} */
export default {
  name: 'studio-xml',
  label: 'Studio XML',
  extension: 'xml',

  write(pack) {
    const lines = pack.levels
      .filter((level) => level.kind === 'link')
      .flatMap(({ id, name, cells, rules }) => [
        `  <level id="${escape(id)}" name="${escape(name)}" time="${rules.timeLimit}">`,
        ...cells.map((row) => `    <row>${row.join(',')}</row>`),
        '  </level>',
      ]);
    return {
      'levels.xml': ['<?xml version="1.0" encoding="UTF-8"?>', '<levels>', ...lines, '</levels>', ''].join('\n'),
    };
  },

  read: (text) =>
    elements(text.replace(/<!--[^]*?-->/g, ''), 'level').map(([, head, body]) => {
      const { id, name, time = 0 } = attributes(head);
      const cells = elements(body, 'row').map(([, , row]) => row.split(',').map(Number));
      return { kind: 'link', id, name, cells, rules: { deal: 'fixed', timeLimit: Number(time) } };
    }),
};
