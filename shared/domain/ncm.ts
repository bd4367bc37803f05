// The Mercosur tax code of a product: eight digits, whose leading zeros count.

export const isNcm = (typed: string): boolean => /^\d{8}$/.test(typed.replaceAll(/[\s.]/g, ''));

export const bareNcm = (typed: string): string => typed.replaceAll(/\D/g, '');

/** `NNNN.NN.NN`, or as much of it as there are digits for. Extra digits stay, to be refused rather than lost. */
export function formatNcm(typed: string): string {
  const digits = bareNcm(typed);
  return [digits.slice(0, 4), digits.slice(4, 6), digits.slice(6)].filter(Boolean).join('.');
}
