import { RecordLink } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import type { Balance } from '@shared/api/billing/figures';
import { formatDays } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { contractScreens } from '../../work/contracts/screens';
import { FigureButton, useDialog } from '../parts';
import { hasHours, type Bill } from './bill';
import { HoursDialog } from './hours';

const TITLE = 'Saldo dos contratos';

export function Balances({ bill }: { bill: Bill }): ReactNode {
  const [dialog, open] = useDialog();
  if (bill.balances.length === 0) return null;

  function showHours(balance: Balance): void {
    const part = { value: balance.hours_key, label: balance.contract, detail: formatDays(balance) };
    open((close) => <HoursDialog bill={bill} title="Horas do ciclo" parts={[part]} onClose={close} />);
  }
  const columns: Column<Balance>[] = [
    {
      header: 'Contrato',
      cell: ({ contract_id: id, contract: name }) =>
        id ? <RecordLink screen={contractScreens.show} record={{ id, name }} /> : name,
      detail: formatDays,
    },
    {
      header: 'Contratadas',
      kind: 'number',
      width: 132,
      cell: ({ quota }) => formatExactly(quota),
      detail: ({ carried }) => carried > 0 && `+ ${formatExactly(carried)} de saldo`,
    },
    {
      header: 'Gastas',
      kind: 'number',
      width: 84,
      cell: (balance) =>
        hasHours(bill) ? (
          <FigureButton label={`Horas gastas em ${balance.contract}`} onClick={() => showHours(balance)}>
            {formatExactly(balance.spent)}
          </FigureButton>
        ) : (
          formatExactly(balance.spent)
        ),
    },
    {
      header: 'Saldo',
      kind: 'number',
      width: 96,
      cell: ({ remaining, overage }) => formatExactly(overage > 0 ? -overage : remaining),
    },
  ];
  return (
    <Section title={TITLE}>
      <DataTable label={TITLE} columns={columns} rows={bill.balances} />
      {dialog}
    </Section>
  );
}
