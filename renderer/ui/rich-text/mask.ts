import { PLACEHOLDER } from '@shared/domain/markup';

export const MASK = String.raw`xplaceholder(\d+)x`;

/** Runs `convert` with each placeholder disguised as a plain word, which no converter escapes or formats. */
export function withPlaceholdersMasked(
  source: string,
  convert: (masked: string) => string,
  restore: (placeholder: string) => string,
): string {
  const placeholders: string[] = [];
  const masked = source.replaceAll(PLACEHOLDER, (found) => `xplaceholder${placeholders.push(found) - 1}x`);
  return convert(masked).replaceAll(new RegExp(MASK, 'g'), (word, index: string) =>
    restore(placeholders[Number(index)] ?? word),
  );
}
