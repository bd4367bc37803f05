const digitsOf = (number: string): string => number.replaceAll(/\D/g, '').replace(/^0+/, '');
const SHORTEST_NUMBER = 4;

/** Banks pad the number, put the branch before it, or drop its check digit. */
export function looksLikeNumber(inFile: string, registered: string | null): boolean {
  const [ours, theirs] = [digitsOf(registered ?? ''), digitsOf(inFile)];
  if (Math.min(ours.length, theirs.length) < SHORTEST_NUMBER) return ours !== '' && ours === theirs;
  return theirs.includes(ours) || ours.includes(theirs);
}
