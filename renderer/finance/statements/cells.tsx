import { Badge } from '@renderer/ui/badges';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import type { StatementMatch } from '@shared/api/finance/statements';
import { transactions, type Transaction } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { useCallback, type ReactNode } from 'react';
import { CategoryPicker } from '../categories/picker';
import { ClientPicker } from '../../catalog/clients/picker';
import { ProviderPicker } from '../../catalog/providers/picker';
import { chosenMatch, matchKey, type Choice, type Line } from './choices';
import classes from './statements.module.css';

interface CellProps {
  line: Line;
  onChange: (choice: Choice) => void;
}

const FIXED_PLANS: Option<string>[] = [
  { value: 'create', label: 'Criar transação' },
  { value: 'other', label: 'Escolher outra transação' },
  { value: 'ignore', label: 'Ignorar' },
];

function matchDetail({ settlement_id, date, other_account, party }: StatementMatch): string {
  const when = `${settlement_id ? 'Já baixada em' : 'Vencimento em'} ${formatDay(date)}`;
  return [when, other_account && `na conta ${other_account}`, party].filter(Boolean).join(' · ');
}

/** `taken` holds the keys that rows have chosen, which no other row is offered. */
export function PlanCell({ line, taken, onChange }: CellProps & { taken: Set<string> }): ReactNode {
  if (line.status === 'imported') return <Badge color="green">Importado</Badge>;
  if (line.status === 'future') return <Badge color="gray">Data futura</Badge>;
  const matches = line.matches
    .map((match) => ({
      value: matchKey(match),
      label: `Conciliar: ${match.description}`,
      detail: matchDetail(match),
    }))
    .filter(({ value }) => value === line.choice.plan || !taken.has(value));
  return (
    <Picker<string>
      inline="bar"
      label="O que fazer"
      options={[...matches, ...FIXED_PLANS]}
      value={line.choice.plan}
      onChange={(plan) => plan && onChange({ plan })}
    />
  );
}

/** Any open transaction with room for the row, which may settle it in part. */
function OpenEntryPicker({ line: { amount, choice }, onChange }: CellProps): ReactNode {
  const toOption = useCallback(
    (entry: Transaction): Option => ({
      value: entry.id,
      label: entry.description,
      detail: [
        formatDay(entry.due_date),
        formatMoney(entry.amount - entry.settled),
        (entry.client ?? entry.provider)?.name,
      ]
        .filter(Boolean)
        .join(' · '),
      inactive: entry.amount - entry.settled < Math.abs(amount),
    }),
    [amount],
  );
  const kind = amount < 0 ? 'payable' : 'receivable';
  return (
    <Picker
      {...useOptions(transactions.list, { status: 'unpaid', kind }, toOption)}
      inline="bar"
      label="Transação em aberto"
      value={choice.transaction_id ?? null}
      onChange={(transaction_id) => onChange({ ...choice, transaction_id })}
    />
  );
}

function NewEntryFields({ line: { amount, choice }, onChange }: CellProps): ReactNode {
  const [PartyPicker, party] =
    amount < 0 ? ([ProviderPicker, 'provider_id'] as const) : ([ClientPicker, 'client_id'] as const);
  const field = (name: 'category_id' | typeof party) => ({
    value: choice[name] ?? null,
    onChange: (id: number | null) => onChange({ ...choice, [name]: id }),
  });
  return (
    <div className={classes.pair}>
      <CategoryPicker inline="bar" clearable {...field('category_id')} />
      <PartyPicker inline="bar" clearable {...field(party)} />
    </div>
  );
}

const NOTES: Partial<Record<Line['status'], string>> = {
  future: 'Importe de novo quando a data chegar',
  ignored: 'Ignorado em uma importação anterior',
  lookalike: 'Já foi importado outro de mesma data e valor',
};

export function DetailCell(props: CellProps): ReactNode {
  const { line } = props;
  if (line.choice.plan === 'create') return <NewEntryFields {...props} />;
  if (line.choice.plan === 'other') return <OpenEntryPicker {...props} />;
  const match = chosenMatch(line);
  return match ? matchDetail(match) : NOTES[line.status];
}
