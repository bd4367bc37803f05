import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { RecordLink } from '@renderer/ui/links';
import { contracts, type Contract } from '@shared/api/work/contracts';
import { formatDays } from '@shared/domain/calendar';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { contractName } from './figures';
import { contractScreens } from './screens';

const toOption = (contract: Contract): Option => ({
  value: contract.id,
  label: contractName(contract),
  detail: `${CONTRACT_PERIODS[contract.period]} · ${formatDays({ from: contract.start_date, to: contract.finish_date })}`,
});

function useContractOptions(clientId: number | null | undefined): OptionSource & { rows: Contract[] } {
  return useOptions(
    contracts.list,
    clientId ? { client_id: clientId, sort: 'start_date:desc' } : null,
    toOption,
  );
}

/** One of a client's contracts. */
export function ContractPicker({
  clientId,
  ...props
}: PickerProps & { clientId: number | null | undefined }): ReactNode {
  return (
    <Picker label="Contrato" clearable disabled={!clientId} {...useContractOptions(clientId)} {...props} />
  );
}

/** What a new project of the client would most likely use: the oldest in force, those without a product first. */
export function useSuggestedContract(clientId: number | null | undefined): number | null {
  const today = useToday();
  const inForce = useContractOptions(clientId).rows.filter(
    (row) => row.start_date <= today && today <= row.finish_date,
  );
  return (inForce.findLast((row) => !row.product_id) ?? inForce.at(-1))?.id ?? null;
}

/** A contract of which only the id is at hand. */
export function ContractLink({ id, clientId }: { id: number; clientId: number | null }): ReactNode {
  const contract = useContractOptions(useCan(contracts.list) ? clientId : null).rows.find(
    (row) => row.id === id,
  );
  return (
    <RecordLink
      screen={contractScreens.show}
      record={{ id, name: contract ? contractName(contract) : 'Contrato do cliente' }}
    />
  );
}
