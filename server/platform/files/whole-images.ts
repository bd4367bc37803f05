// Whether an image's parts lead from its beginning to its end. No pixel is decoded, so the work is that of reading it.
import { crc32 } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { LIMITS } from '@shared/api/core/limits';

/** Each chunk is a length, a name, the data and a checksum. */
export function isWholePng(bytes: Buffer): boolean {
  let hasPixels = false;
  for (let start = 8; start + 12 <= bytes.length;) {
    const end = start + 8 + bytes.readUInt32BE(start);
    if (end + 4 > bytes.length || crc32(bytes.subarray(start + 4, end)) !== bytes.readUInt32BE(end))
      return false;
    const name = bytes.toString('latin1', start + 4, start + 8);
    if (name === 'IEND') return hasPixels;
    hasPixels ||= name === 'IDAT';
    start = end + 4;
  }
  return false;
}

const JPEG = { marker: 0xff, firstSegment: 0xc0, scan: 0xda, end: 0xd9 };

/** An escaped byte, padding, or a restart within the pixels. */
const hasNoLength = (code: number): boolean =>
  code === 0 || code === JPEG.marker || (code >= 0xd0 && code <= 0xd7);

/** Segments are skipped by their length, since a thumbnail inside one has an end of its own. */
export function isWholeJpeg(bytes: Buffer): boolean {
  let hasPixels = false;
  for (let start = 2; start !== -1 && start + 2 <= bytes.length;) {
    const code = bytes.readUInt8(start + 1);
    if (code === JPEG.end) return hasPixels;
    if (!hasNoLength(code) && (code < JPEG.firstSegment || start + 4 > bytes.length)) return false;
    hasPixels ||= code === JPEG.scan;
    start = bytes.indexOf(
      JPEG.marker,
      hasNoLength(code) ? start + 1 : start + 2 + bytes.readUInt16BE(start + 2),
    );
  }
  return false;
}

const GIF = { extension: 0x21, frame: 0x2c, end: 0x3b };

const paletteSize = (flags = 0): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);

/** Each block has a header, then pieces that begin with their length, until one of none. */
export function isWholeGif(bytes: Buffer): boolean {
  let hasPixels = false;
  let position = 13 + paletteSize(bytes[10]);
  while (bytes[position] === GIF.extension || bytes[position] === GIF.frame) {
    const isFrame = bytes[position] === GIF.frame;
    hasPixels ||= isFrame;
    position += isFrame ? 11 + paletteSize(bytes[position + 9]) : 2;
    while (bytes[position]) position += bytes.readUInt8(position) + 1;
    position += 1;
  }
  return hasPixels && bytes[position] === GIF.end;
}

/** The header gives the file's length, and each chunk its own, padded to an even number. */
export function isWholeWebp(bytes: Buffer): boolean {
  const end = 8 + bytes.readUInt32LE(4);
  if (end > bytes.length) return false;
  let hasPixels = false;
  let start = 12;
  while (start + 8 <= end) {
    hasPixels ||= ['VP8 ', 'VP8L', 'ANMF'].includes(bytes.toString('latin1', start, start + 4));
    start += 8 + 2 * Math.ceil(bytes.readUInt32LE(start + 4) / 2);
  }
  return hasPixels && start === end;
}

/** A browser draws nothing of an SVG in which a tag is left open. */
export function isWholeSvg(bytes: Buffer): boolean {
  const text = bytes.toString('latin1');
  let [depth, isClosed, isBroken] = [0, false, false];
  function giveUp(): void {
    isBroken = true;
    parser.pause();
  }
  const parser = new Parser(
    {
      onopentag() {
        if (++depth > LIMITS.htmlDepth) giveUp();
      },
      onclosetag(_name, isImplied) {
        if (isImplied && text[parser.endIndex - 1] !== '/') giveUp();
        isClosed = --depth === 0;
      },
    },
    { xmlMode: true },
  );
  // Not `end`, which would close whatever is open.
  parser.write(text);
  return isClosed && !isBroken;
}
