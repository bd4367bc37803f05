const PLAIN = /^[ -~]*$/;

/** Text without case, accents or Unicode form. Both databases have the same function, as `fold`. */
export const fold = (text: string): string =>
  (PLAIN.test(text) ? text : text.normalize('NFD').replaceAll(/[\u0300-\u036f]/g, '')).toLowerCase();

export const searchWords = (search: string): string[] => fold(search).split(/\s+/).filter(Boolean);

/** Whether every word of the search, in any order, is somewhere in the text. */
export function matchesSearch(text: string, search: string): boolean {
  const folded = fold(text);
  return searchWords(search).every((word) => folded.includes(word));
}

/** Reads `123` or `#123`. */
export const recordNumber = (word: string): number | null =>
  /^#?\d{1,9}$/.test(word) ? Number(word.replace('#', '')) : null;
