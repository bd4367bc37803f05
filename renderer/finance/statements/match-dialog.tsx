import { Button, Group, Stack } from '@mantine/core';
import { Dialog } from '@renderer/ui/dialog';
import { Picker } from '@renderer/ui/inputs/picker';
import { Fact, Facts } from '@renderer/ui/record/record-page';
import type { Proposal, StatementMatch } from '@shared/api/finance/statements';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { useState, type ReactNode } from 'react';
import { matching, matchKey, partsOf, total, type Line, type Stock } from './choices';

export function matchDetail({ settlement_id, date, other_account, party, amount }: StatementMatch): string {
  const when = `${settlement_id ? 'já baixada em' : 'vencimento em'} ${formatDay(date)}`;
  return [formatMoney(Math.abs(amount)), when, other_account && `na conta ${other_account}`, party]
    .filter(Boolean)
    .join(' · ');
}

interface MatchDialogProps {
  line: Line;
  stock: Stock;
  onChange: (choice: Proposal) => void;
  onClose: () => void;
}

/** Any open transactions and typed settlements that go the row's way, nearest first. */
export function MatchDialog({ line, stock, onChange, onClose }: MatchDialogProps): ReactNode {
  const [keys, setKeys] = useState(partsOf(line).map(matchKey));
  const gapTo = ({ date }: StatementMatch): number => Math.abs(Date.parse(date) - Date.parse(line.date));
  const offered = stock
    .available(line)
    .filter(({ amount }) => amount / line.amount > 0)
    .toSorted((a, b) => gapTo(a) - gapTo(b));
  const chosen = keys.flatMap((key) => offered.find((match) => matchKey(match) === key) ?? []);
  const [inBank, inBooks] = [Math.abs(line.amount), Math.abs(total(chosen))];

  function accept(): void {
    onChange(matching(line, chosen));
    onClose();
  }
  return (
    <Dialog title={`Conciliar ${line.description}`} width={560} onClose={onClose}>
      <Stack>
        <Facts>
          <Fact label="No extrato">{formatMoney(inBank)}</Fact>
          <Fact label="Escolhido">{formatMoney(inBooks)}</Fact>
          <Fact label="Diferença">{formatMoney(inBank - inBooks)}</Fact>
        </Facts>
        <Picker<string>
          multiple
          label="Transações"
          description="Em aberto ou já baixadas. Se houver diferença, você diz em seguida o que ela é."
          options={offered.map((match) => ({
            value: matchKey(match),
            label: match.description,
            detail: matchDetail(match),
          }))}
          value={keys}
          onChange={(next) => setKeys(next ?? [])}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancelar
          </Button>
          <Button disabled={chosen.length === 0} onClick={accept}>
            Conciliar
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
