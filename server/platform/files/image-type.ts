import { readFile } from 'node:fs/promises';
import { isWholeGif, isWholeJpeg, isWholePng, isWholeSvg, isWholeWebp } from './whole-images';

/** Enough for the comments and declarations that drawing programs put before an SVG's first tag. */
const HEAD_BYTES = 16 * 1024;

/** `beginning` reads one byte to a character. */
const FORMATS = [
  { type: 'image/png', beginning: /^\x89PNG\r\n/, isWhole: isWholePng },
  { type: 'image/jpeg', beginning: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  { type: 'image/gif', beginning: /^GIF8[79]a/, isWhole: isWholeGif },
  { type: 'image/webp', beginning: /^RIFF.{4}WEBP/s, isWhole: isWholeWebp },
  { type: 'image/svg+xml', beginning: /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*?)?<svg[\s/>]/s, isWhole: isWholeSvg },
];

/** The kind of image that a file holds, whatever its name and its sender say. */
export async function inspectImage(file: string): Promise<{ type: string; isWhole: boolean } | undefined> {
  const bytes = await readFile(file);
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  const format = FORMATS.find(({ beginning }) => beginning.test(head));
  return format && { type: format.type, isWhole: format.isWhole(bytes) };
}
