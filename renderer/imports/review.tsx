import { Button, Loader } from '@mantine/core';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Section } from '@renderer/ui/record/section';
import { Notice, NoticeAction, Pending } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { imports, type Import } from '@shared/api/imports/imports';
import type { ImportOutcome } from '@shared/api/imports/outcome';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SaveRefused } from './actions';
import { BillingDefaults } from './billing-defaults';
import { Counts } from './counts';
import { Defaults, MissingRecords } from './gaps';
import classes from './imports.module.css';
import { Refusals, Skipped, UnusedColumns } from './left-out';
import { People } from './people';
import { AmbiguousClients, BankHistory, MonthQuestion, Updates } from './questions';
import { DateQuestion, Reading } from './reading';
import { importScreens } from './screens';
import { useDraft } from './use-draft';
import { columnName, confirmation } from './words';

function Sample({ title, headers, rows }: ImportOutcome['sample'] & { title: string }): ReactNode {
  if (rows.length === 0) return null;
  const columns = headers.map((header, position): Column<string[]> => {
    const longest = Math.max(header.length, ...rows.map((row) => row[position]?.length ?? 0));
    return { header, width: Math.min(240, 32 + longest * 7), cell: (row) => row[position] };
  });
  return (
    <Section title={title}>
      <div className={classes.scroller} role="group" aria-label={title} tabIndex={0}>
        <DataTable label={title} columns={columns} rows={rows} />
      </div>
    </Section>
  );
}

function Obstacle({
  record,
  missing,
  outcome,
}: {
  record: Import;
  missing: string[];
  outcome: ImportOutcome | null;
}): ReactNode {
  const warning = { tone: 'warning', icon: IconAlertTriangle } as const;
  return (
    <>
      {record.status === 'failed' && (
        <Notice {...warning}>A importação falhou, e nada foi gravado. {record.error}</Notice>
      )}
      {record.status === 'cancelled' && (
        <Notice icon={IconInfoCircle}>A importação foi cancelada, e nada foi gravado.</Notice>
      )}
      {missing.length > 0 && <Notice {...warning}>Indique a coluna de: {missing.join('; ')}.</Notice>}
      {outcome?.imported === 0 && !outcome.updated && outcome.skipped > 0 && (
        <Notice icon={IconInfoCircle}>Não há nada de novo para importar.</Notice>
      )}
    </>
  );
}

/** How the file reads and what importing it would do. Nothing is stored until it is confirmed. */
export function Review({ record }: { record: Import }): ReactNode {
  const { id, kind, file_name } = record;
  const { preview, query, isCurrent, ...choices } = useDraft(id);
  const outcome = preview?.outcome ?? null;
  const confirmed = {
    imported: outcome?.imported ?? 0,
    updated: outcome?.updated ?? 0,
    seconds: outcome?.seconds ?? 0,
    amount: outcome?.amount ?? 0,
  };
  const start = useWrite(({ write }) =>
    write(imports.confirm, { params: { id }, body: { ...choices.settings, confirmed } }),
  );

  const actions = (
    <>
      {!isCurrent && !query.error && <Loader size={14} role="img" aria-label="Lendo o arquivo" />}
      <Button component={Link} to={`${importScreens.list.to()}?kind=${kind}`} variant="default">
        Outro arquivo
      </Button>
      <Button
        disabled={!isCurrent || !(outcome?.imported || outcome?.updated)}
        loading={start.running}
        onClick={() => start.run()}
      >
        {outcome ? confirmation(kind, outcome) : 'Importar'}
      </Button>
    </>
  );
  return (
    <Page title={file_name} actions={actions}>
      <Obstacle record={record} missing={preview?.missing ?? []} outcome={outcome} />
      {preview && query.error && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={query.reload}>Tentar novamente</NoticeAction>}
        >
          {query.error.message}
        </Notice>
      )}
      {preview ? (
        <div className={classes.review}>
          <div className={classes.main} aria-busy={!isCurrent && !query.error}>
            <DateQuestion example={preview.ambiguous_date} {...choices} />
            <MonthQuestion example={preview.incomplete_date} {...choices} />
            {outcome && <Counts planned kind={kind} counts={outcome} />}
            <UnusedColumns kind={kind} preview={preview} {...choices} />
            {outcome ? (
              <>
                <People people={outcome.unknown_people} {...choices} />
                <MissingRecords outcome={outcome} {...choices} />
                <AmbiguousClients outcome={outcome} {...choices} />
                <Updates kind={kind} outcome={outcome} {...choices} />
                <BankHistory outcome={outcome} {...choices} />
                <Defaults lacking={outcome.lacking} {...choices} />
                <BillingDefaults kind={kind} columns={preview.columns} {...choices} />
                <Refusals outcome={outcome} actions={<SaveRefused id={id} disabled={!isCurrent} />} />
                <Sample title="Como ficam as primeiras linhas" {...outcome.sample} />
                <Skipped outcome={outcome} />
              </>
            ) : (
              <Sample
                title="Primeiras linhas do arquivo"
                headers={preview.headers.map(columnName)}
                rows={preview.samples}
              />
            )}
          </div>
          <Reading kind={kind} preview={preview} {...choices} />
        </div>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
