import { expect, test } from 'vitest';
import { files, LOGO_DIR } from '@shared/api/platform/files';
import { upload } from '../../support/api-client';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

// A teal square of two pixels a side.
const SQUARES = {
  png: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR4nGNkaGhgYGBgYmBgYGBgAAALqgEE5z0TngAAAABJRU5ErkJggg==',
    'base64',
  ),
  jpeg: Buffer.from(
    '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAACAAIDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAb/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABQb/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCZAKIZ/9k=',
    'base64',
  ),
  gif: Buffer.from('R0lGODdhAgACAIEAAACAgAAAAAAAAAAAACwAAAAAAgACAAAIBgABCAQQEAA7', 'base64'),
  webp: Buffer.from(
    'UklGRjgAAABXRUJQVlA4ICwAAACQAQCdASoCAAIAAUAmJaACdLoAA5gA/vBTH+j64RZGX/7Gb/56P/z0f6hgAA==',
    'base64',
  ),
  svg: Buffer.from('<svg viewBox="0 0 2 2"><g><rect width="2" height="2" fill="teal"/></g></svg>'),
};

const asLogo = (content: Buffer | string) => ({
  body: { dir: LOGO_DIR },
  files: [upload('logo.png', content, 'image/png')],
});
const refusalOf = async (content: Buffer | string) =>
  (await admin.faults(files.create, asLogo(content))).files;

test.for(Object.entries(SQUARES))(
  'a whole %s is a logo, and one cut short is not',
  async ([format, bytes]) => {
    const [{ url }] = await admin.call(files.create, asLogo(Buffer.concat([bytes, Buffer.from('\n')])));
    expect((await fetch(url)).headers.get('content-type')).toContain(`image/${format}`);
    for (const length of [13, Math.floor(bytes.length / 2), bytes.length - 6, bytes.length - 1])
      expect(await refusalOf(bytes.subarray(0, length)), `${length} bytes`).toContain(
        'incompleta ou danificada',
      );
  },
);

test('a changed byte in a PNG, and a tag left open in an SVG, are refused', async () => {
  for (const content of [
    Buffer.from(SQUARES.png).fill(7, 45, 46),
    '<svg><g></svg>',
    `<svg>${'<g>'.repeat(100_000)}`,
  ])
    expect(await refusalOf(content)).toContain('“logo.png” está incompleta ou danificada');
});
