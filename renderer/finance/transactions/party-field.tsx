import type { FieldProps } from '@renderer/ui/form/use-form';
import type { TransactionKind } from '@shared/domain/finance';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProviderPicker } from '../../catalog/providers/picker';

interface PartyFieldProps {
  kind: TransactionKind | null;
  client: FieldProps<number>;
  provider: FieldProps<number>;
  inline?: 'bar';
}

/** The client of a receivable or the provider of a payable, unless the other is already chosen. */
export function PartyField({ kind, client, provider, inline }: PartyFieldProps): ReactNode {
  const withClient = Boolean(client.value) || (!provider.value && kind === 'receivable');
  return withClient ? (
    <ClientPicker clearable inline={inline} {...client} />
  ) : (
    <ProviderPicker clearable inline={inline} {...provider} />
  );
}
