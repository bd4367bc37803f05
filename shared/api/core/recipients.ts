import * as v from 'valibot';
import { email, text } from './fields';

const MOST_RECIPIENTS = 20;
export const NO_RECIPIENTS = 'Informe ao menos um destinatário';

const splitAddresses = (typed: string): string[] => [
  ...new Set(typed.toLowerCase().match(/[^\s,;]+/g) ?? []),
];
const firstInvalid = (addresses: string[]): string | undefined =>
  addresses.find((address) => !v.is(email(), address));

/** Addresses separated by commas, semicolons or spaces. */
export const recipients = v.pipe(
  text(NO_RECIPIENTS, 2000),
  v.transform(splitAddresses),
  v.nonEmpty(NO_RECIPIENTS),
  v.maxLength(MOST_RECIPIENTS, `Use no máximo ${MOST_RECIPIENTS} destinatários`),
  v.check(
    (addresses) => !firstInvalid(addresses),
    ({ input }) => `E-mail inválido: ${firstInvalid(input)}`,
  ),
);
