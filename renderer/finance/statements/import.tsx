import { Button } from '@mantine/core';
import { ChooseFile, FileDrop } from '@renderer/ui/files/file-drop';
import { Picker } from '@renderer/ui/inputs/picker';
import { Page } from '@renderer/ui/page';
import { Empty, Notice, NoticeAction } from '@renderer/ui/states';
import { formatMoney } from '@shared/domain/money';
import { IconAlertTriangle, IconCircleCheck, IconFileImport, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { BalanceCheck, Corrections, LeftOut } from './checks';
import { isUndecided, type Line } from './choices';
import { ReviewTable } from './review-table';
import classes from './statements.module.css';
import { useStatement, type StatementReview } from './use-statement';

const counted = (parts: [count: number, words: string][]): string =>
  parts
    .filter(([count]) => count > 0)
    .map(([count, words]) => `${count} ${words.replaceAll('(s)', count === 1 ? '' : 's')}`)
    .join(' · ');

function summaryOf(lines: Line[]): string {
  const planned = (action: string): number => lines.filter((line) => line.choice?.action === action).length;
  return counted([
    [planned('match'), 'a conciliar'],
    [planned('create'), 'a criar'],
    [planned('transfer'), 'a transferir'],
    [lines.filter(isUndecided).length, 'a decidir'],
    [planned('ignore'), 'a ignorar'],
    [lines.filter(({ status }) => status === 'imported').length, 'já importado(s)'],
    [lines.filter(({ status }) => status === 'future').length, 'com data futura'],
  ]);
}

function Review({ review }: { review: StatementReview }): ReactNode {
  const { opened, lines, result, reopen } = review;
  if (!opened) return null;
  const { files, statement, statements, account_id, warnings } = opened;
  const undecided = opened.books ? lines.filter(isUndecided).length : 0;
  const inFile = statements.map(({ number, count, total }, value) => ({
    value,
    label: `Extrato ${value + 1} de ${statements.length}: ${number}`,
    detail: `${counted([[count, 'lançamento(s)']]) || 'Sem lançamentos'} · ${formatMoney(total)}`,
  }));
  return (
    <>
      <div className={classes.bar}>
        <strong>{files[0]?.name}</strong>
        {inFile.length > 1 && (
          <Picker
            inline="bar"
            label="Extrato"
            options={inFile}
            value={statement}
            onChange={(next) => reopen({ statement: next ?? 0, account_id: null, include: [] })}
          />
        )}
        <AccountPicker inline="bar" value={account_id} onChange={(next) => reopen({ account_id: next })} />
        <span className={classes.summary}>{account_id && summaryOf(lines)}</span>
      </div>
      {!account_id && (
        <Notice tone="accent" icon={IconInfoCircle}>
          Escolha a conta deste extrato. O número no arquivo é{' '}
          {statements[statement]?.number || 'desconhecido'}.
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning" icon={IconAlertTriangle}>
          {warning}
        </Notice>
      ))}
      {result && (
        <Notice
          icon={IconCircleCheck}
          action={result.import_id && <NoticeAction onClick={review.undo}>Desfazer</NoticeAction>}
        >
          Extrato importado:{' '}
          {counted([
            [result.matched, 'conciliado(s)'],
            [result.created, 'criado(s)'],
            [result.ignored, 'ignorado(s)'],
            [result.skipped, 'já importado(s) antes'],
          ])}
          .{inFile.length > 1 && ' O arquivo traz outros extratos: escolha-os acima.'}
        </Notice>
      )}
      <Corrections review={review} />
      <BalanceCheck review={review} />
      {undecided > 0 && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={review.createUndecided}>Criar transações</NoticeAction>}
        >
          {counted([[undecided, 'lançamento(s) a decidir']])}: o que pode já estar lançado só entra depois que
          você escolher o que fazer.
        </Notice>
      )}
      <LeftOut review={review} />
      {lines.length > 0 ? (
        <ReviewTable key={`${files[0]?.name} ${statement} ${lines.length}`} review={review} />
      ) : (
        <Empty title="Este extrato não tem lançamentos" hint="Linhas de saldo não são importadas." />
      )}
    </>
  );
}

export default function ImportStatement(): ReactNode {
  const review = useStatement();
  const { opened, hasNews } = review;
  const picker = (
    <ChooseFile variant={opened ? 'default' : 'filled'} loading={review.reading} onFiles={review.open}>
      {opened ? 'Outro arquivo' : 'Escolher arquivo'}
    </ChooseFile>
  );
  const actions = opened && (
    <>
      {picker}
      <Button
        disabled={!opened.books || opened.books.corrected.length > 0 || !hasNews || review.reading}
        loading={review.applying}
        onClick={() => review.apply()}
      >
        Importar
      </Button>
    </>
  );
  return (
    <Page actions={actions}>
      <FileDrop onFiles={review.open}>
        {opened ? (
          <Review review={review} />
        ) : (
          <Empty
            icon={IconFileImport}
            title="Arraste para cá o extrato em OFX"
            hint="Você confere cada lançamento antes de importar, e nenhum entra duas vezes."
          >
            {picker}
          </Empty>
        )}
      </FileDrop>
    </Page>
  );
}
