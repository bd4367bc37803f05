import { Button } from '@mantine/core';
import type { Slots } from '@renderer/routing/slots';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { contractPrices, type ContractPrice } from '@shared/api/billing/prices';
import { addDays, formatDay } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { actionsColumn } from '../../work/policies/editing';
import { Hint, useDialog } from '../parts';
import { PriceDialog } from './price-dialog';
import { ReadjustDialog } from './readjust-dialog';

const COLUMNS: Column<ContractPrice>[] = [
  { header: 'A partir de', kind: 'figures', cell: ({ cycle_from }) => formatDay(cycle_from) },
  { header: 'Valor do ciclo', kind: 'number', width: 124, cell: ({ fee }) => formatMoney(fee) },
  { header: 'Hora excedente', kind: 'number', width: 116, cell: (price) => formatMoney(price.overage_rate) },
];

const rulesOf = ({
  carry_cycles,
  step_minutes,
  off_hours_percent,
  tax_profile,
  invoiced,
}: ContractPrice): string[] =>
  [
    carry_cycles > 0 && `O saldo acumula por ${counted(carry_cycles, 'ciclo', 'ciclos')}`,
    step_minutes > 0 && `Arredonda a ${step_minutes} min`,
    off_hours_percent !== 100 && `Fora do horário conta ${off_hours_percent}%`,
    tax_profile !== null && `Impostos: ${tax_profile.name}`,
    invoiced && 'Já faturado, não muda mais',
  ].filter((rule) => rule !== false);

export default function ContractPrices({ contract }: Slots['contract.terms']): ReactNode {
  const { id, cycle, start_date, finish_date } = contract;
  const query = useQuery(contractPrices.list, { params: { id } });
  const mayChange = useCan(contractPrices.create);
  const [dialog, open] = useDialog();
  const prices = query.data?.data;
  const latest = prices?.at(-1);
  const nextCycle = cycle && cycle.to < finish_date ? addDays(cycle.to, 1) : finish_date;

  const edit = (initial: Partial<ContractPrice>): void =>
    open((close) => <PriceDialog contractId={id} initial={initial} onClose={close} />);
  const actions = actionsColumn<ContractPrice>((price) =>
    price.invoiced
      ? null
      : {
          name: `os preços de ${formatDay(price.cycle_from)}`,
          edit: () => edit(price),
          remove: (write) => write(contractPrices.remove, { params: { id, priceId: price.id } }),
        },
  );
  const buttons = mayChange && prices && (
    <>
      {latest && (
        <Button
          variant="default"
          onClick={() =>
            open((close) => <ReadjustDialog contractId={id} startsOn={nextCycle} onClose={close} />)
          }
        >
          Reajustar
        </Button>
      )}
      <Button
        variant="default"
        onClick={() => edit({ ...latest, id: undefined, starts_on: latest ? nextCycle : start_date })}
      >
        Novos preços
      </Button>
    </>
  );
  return (
    <Section title="Preços" actions={buttons}>
      {!prices && <Pending query={query} lines={2} />}
      {prices?.length === 0 && <SectionNote>Sem preços, este contrato não pode ser faturado</SectionNote>}
      {prices && latest && (
        <DataTable
          label="Preços"
          columns={mayChange ? [...COLUMNS, actions] : COLUMNS}
          rows={prices}
          below={(price) => rulesOf(price).length > 0 && <Hint>{rulesOf(price).join(' · ')}</Hint>}
        />
      )}
      {dialog}
    </Section>
  );
}
