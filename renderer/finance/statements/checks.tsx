// The strips above the rows: the balance against the bank's, and what the file holds that is not imported.
import { Button } from '@mantine/core';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Notice, NoticeAction } from '@renderer/ui/states';
import type { LeftOutRow } from '@shared/api/finance/statements';
import { formatDay } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { compare, type Cause } from './comparison';
import classes from './statements.module.css';
import type { StatementReview } from './use-statement';

type Listed = Pick<LeftOutRow, 'date' | 'description' | 'amount'>;

const columnsWith = <Row extends Listed>(reason: (row: Row) => string): Column<Row>[] => [
  { header: 'Data', width: 112, kind: 'figures', cell: ({ date }) => date && formatDay(date) },
  { header: 'Histórico', kind: 'main', cell: ({ description }) => description },
  { header: 'Motivo', cell: reason },
  {
    header: 'Valor',
    width: 140,
    kind: 'number',
    cell: ({ amount }) => amount !== null && formatMoney(amount),
  },
];

function Details<Row extends object>(props: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  return (
    <section className={classes.details} aria-label={props.label} tabIndex={0}>
      <DataTable {...props} />
    </section>
  );
}

export function BalanceCheck({
  review: { opened, lines, stock, hasNews },
}: {
  review: StatementReview;
}): ReactNode {
  const [shown, setShown] = useState(false);
  if (!opened?.books) return null;
  const { closing } = opened.books;
  if (!closing)
    return <Notice icon={IconInfoCircle}>O arquivo não traz o saldo do banco, para conferir.</Notice>;
  const { expected, causes } = compare(closing, lines, stock);
  const [subject, day] = [hasNews ? 'Com esta importação, a conta' : 'A conta', formatDay(closing.date)];
  if (expected === closing.bank) {
    return (
      <Notice tone="accent" icon={IconCircleCheck}>
        {subject} confere com o banco: {formatMoney(expected)} em {day}.
      </Notice>
    );
  }
  const toggle = (
    <NoticeAction onClick={() => setShown(!shown)}>{shown ? 'Ocultar' : 'Ver o que explica'}</NoticeAction>
  );
  return (
    <>
      <Notice tone="warning" icon={IconAlertTriangle} action={toggle}>
        {subject} difere do banco em {formatMoney(Math.abs(closing.bank - expected))}: em {day}, são{' '}
        {formatMoney(expected)} aqui e {formatMoney(closing.bank)} no banco.
      </Notice>
      {shown && (
        <Details
          label="O que explica a diferença"
          columns={columnsWith<Cause>(({ why }) => why)}
          rows={causes}
        />
      )}
    </>
  );
}

export function LeftOut({ review: { opened, bringBack } }: { review: StatementReview }): ReactNode {
  const [shown, setShown] = useState(false);
  const rows = opened?.left_out ?? [];
  if (rows.length === 0) return null;
  const restore: Column<LeftOutRow> = {
    header: 'Ações',
    kind: 'actions',
    width: 140,
    cell: ({ restorable, position }) =>
      restorable && (
        <Button size="compact-xs" variant="default" onClick={() => bringBack(position)}>
          Trazer de volta
        </Button>
      ),
  };
  const toggle = (
    <NoticeAction onClick={() => setShown(!shown)}>{shown ? 'Ocultar' : 'Ver as linhas'}</NoticeAction>
  );
  return (
    <>
      <Notice icon={IconInfoCircle} action={toggle}>
        {counted(rows.length, 'linha do arquivo ficou', 'linhas do arquivo ficaram')} de fora.
      </Notice>
      {shown && (
        <Details
          label="Linhas de fora"
          columns={[...columnsWith<LeftOutRow>(({ reason }) => reason), restore]}
          rows={rows}
        />
      )}
    </>
  );
}

export function Corrections({ review: { opened, withdraw } }: { review: StatementReview }): ReactNode {
  const rows = opened?.books?.corrected ?? [];
  if (rows.length === 0) return null;
  const named = rows.map(
    (row) => `${row.description}, ${formatMoney(row.amount)}, de ${formatDay(row.date)}`,
  );
  return (
    <Notice
      tone="warning"
      icon={IconAlertTriangle}
      action={<NoticeAction onClick={withdraw}>Aplicar a correção</NoticeAction>}
    >
      O banco cancelou ou substituiu o que já foi importado: {named.join('; ')}. Aplique a correção para
      continuar.
    </Notice>
  );
}
