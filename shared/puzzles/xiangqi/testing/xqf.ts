const point = (name) => (name.charCodeAt(0) - 97) * 10 + Number(name[1]);

/**
 * An XQF file. `places` gives points by the piece's number. `nodes` are in the file's order, the position first, each as
 * { move, comment, continues, hasAlternative }. Texts are bytes.
 */
export function xqfFile({ version, places, nodes, title = [] }) {
  const isPlain = version <= 10;
  const header = Buffer.alloc(1024);
  header.set([0x58, 0x51, version]);
  if (!isPlain) header.set([0xab, 0, 0, 0, 0, 0x15, 0x62, 0x80, 0x0c, 0x97, 0xda, 0x79, 0x16], 3);
  const factor = (key) => (((key * key * 3 + 9) * 3 + 8) * 2 + 1) * 3 + 8;
  const pieceKey = (factor(header[13]) * header[13]) % 256;
  const fromKey = (factor(header[14]) * pieceKey) % 256;
  const toKey = (factor(header[15]) * fromKey) % 256;
  for (let slot = 0; slot < 32; slot++) {
    const place = places[version >= 12 ? (slot + pieceKey + 1) % 32 : slot];
    header[16 + slot] = (place ? point(place) : 255) + pieceKey;
  }
  header.set([title.length, ...title], 80);

  const body = nodes.flatMap(({ move = 'a0a0', comment = [], continues, hasAlternative }) => {
    const [next, other, remark] = isPlain ? [0xf0, 0x0f, 0] : [0x80, 0x40, 0x20];
    const flags = (continues ? next : 0) | (hasAlternative ? other : 0) | (comment.length > 0 ? remark : 0);
    const length = Buffer.alloc(isPlain || comment.length > 0 ? 4 : 0);
    if (length.length > 0)
      length.writeInt32LE(comment.length + (isPlain ? 0 : ((header[12] * 256 + header[13]) % 32000) + 767));
    return [point(move) + 24 + fromKey, point(move.slice(2)) + 32 + toKey, flags, 0, ...length, ...comment];
  });
  const mask = (at) => (header[12 + (at % 4)] & header[3]) | header[8 + (at % 4)];
  const scrambled = body.map((byte, at) => byte + ('[(C) Copyright Mr. Dong Shiwei.]'.charCodeAt(at % 32) & mask(at)));
  return Buffer.concat([header, Buffer.from(scrambled)]);
}

/** Red's chariot and general against a lone general, with a main line of three moves and one variation. */
export const sampleXqf = (version) =>
  xqfFile({
    version,
    places: { 0: 'a1', 4: 'd0', 20: 'e9' },
    title: [0xb5, 0xda, 0xd2, 0xbb, 0xbe, 0xd6],
    nodes: [
      { comment: [...Buffer.from('Start')], continues: true },
      { move: 'a1a8', continues: true, hasAlternative: true },
      { move: 'e9f9', comment: [...Buffer.from('Forced')], continues: true },
      { move: 'a8e8' },
      { move: 'a1e1' },
    ],
  });
