import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** Enough for the comments and declarations that drawing programs put before an SVG's first tag. */
const HEAD_BYTES = 16 * 1024;

/** How each format begins, read one byte to a character. */
const BEGINNINGS = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/svg+xml': /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*?)?<svg[\s/>]/s,
};

/** The kind of image that a file holds, whatever its name and its sender say. */
export async function imageTypeOf(file: string): Promise<string | undefined> {
  const head = (await buffer(createReadStream(file, { end: HEAD_BYTES }))).toString('latin1');
  return Object.entries(BEGINNINGS).find(([, beginning]) => beginning.test(head))?.[0];
}
