import { formatReais } from '@shared/domain/money';

export const fareOf = ({ kilometer_fare }: { kilometer_fare: number | null }): string | null =>
  kilometer_fare ? `${formatReais(kilometer_fare)} por km` : null;
