import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { contracts, type Contract } from '@shared/api/contracts';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { contractName, formatDays } from './figures';

const toOption = (contract: Contract): Option => ({
  value: contract.id,
  label: contractName(contract),
  detail: `${CONTRACT_PERIODS[contract.period]} · ${formatDays({ from: contract.start_date, to: contract.finish_date })}`,
});

export function useContractOptions(clientId: number | null | undefined): OptionSource & { rows: Contract[] } {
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
