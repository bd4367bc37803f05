function wideEncoding([first, second]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a mark, a Latin first letter still gives it away by its zero byte.
  if (first && second === 0) return 'utf-16le';
  return first === 0 && second ? 'utf-16be' : null;
}

/** The text of a file made by another program, less its byte-order mark. The bytes decide: a charset label can lie. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node may take a Latin-1 short cut that loses the euro sign, dashes and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
