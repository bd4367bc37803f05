import { createHash } from 'node:crypto';

const HEADER_BYTES = 32;
const RULES_HEADER_BYTES = 16;
/** A leaf that holds the rest of its word, and no affix. */
const LEAF = Buffer.from([0x40, 0]);

const offsets = (values: number[]) => Buffer.from(new Uint32Array(values).buffer);

/** A spelling dictionary in Chromium's format (`.bdic`) that knows one word. */
export function dictionaryOf(word: string): Buffer {
  // Affix groups, affix rules, replacements and other commands: four lists, each ended by an empty string.
  const lists = ['AF 0\0\0', '\0', '\0\0', `TRY ${word}\0\0`].map((list) => Buffer.from(list));
  let end = HEADER_BYTES + RULES_HEADER_BYTES;
  const starts = lists.map(({ length }) => (end += length) - length);
  const body = Buffer.concat([offsets(starts), ...lists, LEAF, Buffer.from(`${word}\0`)]);
  const checksum = createHash('md5').update(body).digest();
  return Buffer.concat([Buffer.from('BDic\x02\0\0\0'), offsets([HEADER_BYTES, end]), checksum, body]);
}
