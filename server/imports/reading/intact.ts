// The sheet reader checks neither a sheet's checksum nor its end, so damage would change or lose rows in silence.
import { crc32, createInflateRaw } from 'node:zlib';
import type { UnzipFileInfo } from 'fflate';

const DIRECTORY_ENTRY = { signature: 0x02014b50, checksum: 16, offset: 42, name: 46 };
const LOCAL_HEADER = { nameLength: 26, extraLength: 28, name: 30 };
const ZIP64_OFFSET = 0xffffffff;
const TAIL = 200;

/** Throws where the packed bytes cannot be unpacked at all. */
export async function isSheetIntact(bytes: Uint8Array, part: UnzipFileInfo): Promise<boolean> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const entry = zip.lastIndexOf(part.name) - DIRECTORY_ENTRY.name;
  if (zip.readUInt32LE(entry) !== DIRECTORY_ENTRY.signature) return false;
  const stated = zip.readUInt32LE(entry + DIRECTORY_ENTRY.offset);
  const header = stated === ZIP64_OFFSET ? zip.indexOf(part.name) - LOCAL_HEADER.name : stated;
  const start =
    header +
    LOCAL_HEADER.name +
    zip.readUInt16LE(header + LOCAL_HEADER.nameLength) +
    zip.readUInt16LE(header + LOCAL_HEADER.extraLength);
  const packed = zip.subarray(start, start + part.size);
  const chunks: AsyncIterable<Buffer> | Buffer[] =
    part.compression === 0 ? [packed] : createInflateRaw({ chunkSize: 256 * 1024 }).end(packed);

  let [checksum, size, tail] = [0, 0, ''];
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > part.originalSize) return false;
    checksum = crc32(chunk, checksum);
    tail = (tail + chunk.subarray(-TAIL).toString('latin1')).slice(-TAIL);
  }
  return checksum === zip.readUInt32LE(entry + DIRECTORY_ENTRY.checksum) && /<\/(\w+:)?worksheet>/.test(tail);
}
