import { formatScaled } from './money';

export const formatCount = (count: number): string => formatScaled(count, 0);

/** "1 dia", "1.200 dias". */
export const counted = (count: number, one: string, many: string): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
