const BYTE_ORDER_MARK = '\uFEFF';

/** Decoding a reply strips the mark, and without it Excel misreads the accents of a CSV. */
export const withByteOrderMark = (name: string, text: string): string =>
  /\.csv$/i.test(name) && !text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text;
