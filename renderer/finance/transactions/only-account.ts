import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { accounts } from '@shared/api/finance/accounts';

/** The account to start a form with, where there is no other to choose. */
export function useOnlyAccount(): number | null {
  const [only, another] = useOptions(accounts.list, {}, lookupOption).rows.filter(({ active }) => active);
  return only && !another ? only.id : null;
}
