import { RecordLink } from '@renderer/ui/links';
import type { AccountManager } from '@shared/api/catalog/account-managers';
import type { ReactNode } from 'react';
import { clientScreens } from '../clients/screens';

export const ANY_CLIENT = 'Qualquer cliente';

export function ManagedClient({ manager }: { manager: AccountManager }): ReactNode {
  return manager.client_id ? <RecordLink screen={clientScreens.show} record={manager.client} /> : ANY_CLIENT;
}
