import { Badge } from '@renderer/ui/badges';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import type { Proposal } from '@shared/api/finance/statements';
import { formatMoney } from '@shared/domain/money';
import { DIFFERENCES, differencesFor, type Difference } from '@shared/domain/reconciliation';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { CategoryPicker } from '../categories/picker';
import { PartyField } from '../transactions/party-field';
import { creating, isUndecided, matching, matchKey, partsOf, total, type Line, type Stock } from './choices';
import { matchDetail } from './match-dialog';
import classes from './statements.module.css';

interface CellProps {
  line: Line;
  stock: Stock;
  onChange: (choice: Proposal) => void;
}

const FIXED_PLANS = optionsOf({
  search: 'Escolher transações…',
  create: 'Criar transação',
  transfer: 'Transferência entre contas',
  ignore: 'Ignorar',
});

export function PlanCell({
  line,
  stock,
  onChange,
  onSearch,
}: CellProps & { onSearch: () => void }): ReactNode {
  if (line.status === 'imported') return <Badge color="green">Importado</Badge>;
  if (line.status === 'future') return <Badge color="gray">Data futura</Badge>;
  const chosen = stock.available(line, partsOf(line));
  const sets = [chosen, ...stock.available(line, line.matches).map((match) => [match])];
  const byValue = new Map(sets.filter((set) => set.length > 0).map((set) => [set.map(matchKey).join(), set]));
  const matches = [...byValue].map(([value, set]) => ({
    value,
    label: `Conciliar: ${set.map(({ description }) => description).join(' + ')}`,
    detail: set.length === 1 ? set.map(matchDetail).join() : formatMoney(Math.abs(total(set))),
  }));

  function choose(plan: string | null): void {
    const set = byValue.get(plan ?? '');
    if (set) onChange(matching(line, set));
    else if (plan === 'search') onSearch();
    else if (plan === 'create') onChange(creating(line));
    else if (plan === 'transfer' || plan === 'ignore') onChange({ action: plan });
  }
  const value = chosen.length > 0 ? chosen.map(matchKey).join() : (line.choice?.action ?? null);
  return (
    <Picker<string>
      inline="bar"
      label="O que fazer"
      options={[...matches, ...FIXED_PLANS]}
      value={value}
      onChange={choose}
    />
  );
}

function MatchFields({ line, stock, onChange }: CellProps): ReactNode {
  const chosen = stock.available(line, partsOf(line));
  const gap = line.amount - total(chosen);
  if (gap === 0)
    return chosen.length === 1 ? chosen.map(matchDetail) : `${chosen.length} transações, sem diferença`;
  const size = formatMoney(Math.abs(gap));
  const options = [
    ...(gap / line.amount < 0 ? [{ value: 'part' as const, label: `Em parte: restam ${size}` }] : []),
    ...differencesFor(line.amount, gap).map((value) => ({
      value,
      label: `${DIFFERENCES[value]} de ${size}`,
    })),
  ];
  return (
    <Picker<Difference | 'part'>
      inline="bar"
      label="Diferença"
      options={options}
      value={line.choice?.difference ?? 'part'}
      onChange={(next) => onChange(matching(line, chosen, next && next !== 'part' ? next : undefined))}
    />
  );
}

function NewEntryFields({ line: { amount, choice }, onChange }: CellProps): ReactNode {
  const field = (name: 'category_id' | 'client_id' | 'provider_id') => ({
    value: choice?.[name] ?? null,
    onChange: (id: number | null) => onChange({ ...choice, action: 'create', [name]: id }),
  });
  return (
    <div className={classes.pair}>
      <CategoryPicker inline="bar" clearable {...field('category_id')} />
      <PartyField
        inline="bar"
        kind={amount < 0 ? 'payable' : 'receivable'}
        client={field('client_id')}
        provider={field('provider_id')}
      />
    </div>
  );
}

const NOTES: Partial<Record<Line['status'], string>> = {
  future: 'Importe de novo quando a data chegar',
  ignored: 'Ignorado em uma importação anterior',
  lookalike: 'Já foi importado outro de mesma data e valor',
};

export function DetailCell(props: CellProps): ReactNode {
  const { line, onChange } = props;
  if (line.choice?.action === 'create') return <NewEntryFields {...props} />;
  if (line.choice?.action === 'match') return <MatchFields {...props} />;
  if (line.choice?.action !== 'transfer')
    return NOTES[line.status] ?? (isUndecided(line) && 'Pode já estar lançado');
  return (
    <AccountPicker
      inline="bar"
      label={line.amount < 0 ? 'Conta de destino' : 'Conta de origem'}
      value={line.choice.other_account_id ?? null}
      onChange={(other_account_id) => onChange({ action: 'transfer', other_account_id })}
    />
  );
}
