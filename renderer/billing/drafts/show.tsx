import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Fact, RecordLayout } from '@renderer/ui/record/record-page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { drafts, type Draft } from '@shared/api/billing/drafts';
import type { Tax } from '@shared/api/billing/figures';
import { invoices } from '@shared/api/billing/invoices';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { actionsColumn } from '../../work/policies/editing';
import { Balances } from '../figures/balances';
import { HoursDialog } from '../figures/hours';
import { LinesTable } from '../figures/lines';
import { TaxesTable } from '../figures/taxes';
import { DialogButton, useDialog, type OpenDialog } from '../parts';
import { invoiceScreens } from '../screens';
import { TermsButton } from '../terms/dialog';
import { invoiceName } from '../words';
import { DraftExpenses } from './expenses';
import { IssueDialog } from './issue';
import { Remarks } from './remarks';
import { TaxDialog } from './tax-dialog';
import { TypedLineDialog } from './typed-line';

const lineActions = (draft: Draft, open: OpenDialog): Column<Draft['lines'][number]> => ({
  ...actionsColumn<Draft['lines'][number]>(({ typed_line_id: id, description, amount, month, project_id }) =>
    id
      ? {
          name: description,
          edit: () =>
            open((close) => (
              <TypedLineDialog
                month={month}
                clientId={draft.client_id}
                line={{ id, description, amount, project_id }}
                onClose={close}
              />
            )),
          remove: (write) => write(drafts.removeLine, { params: { id } }),
        }
      : null,
  ),
  width: 84,
});

const taxActions = (draft: Draft, open: OpenDialog): Column<Tax> => ({
  ...actionsColumn<Tax>((tax) => ({
    name: tax.code,
    edit: () => open((close) => <TaxDialog draft={draft} tax={tax} onClose={close} />),
  })),
  width: 84,
});

function DraftFacts({ draft }: { draft: Draft }): ReactNode {
  return (
    <>
      <Fact label="Valor bruto">{formatMoney(draft.gross)}</Fact>
      <Fact label="Líquido a receber">
        <strong>{formatMoney(draft.net)}</strong>
      </Fact>
      <Fact label="Vencimento">{formatDay(draft.due_date)}</Fact>
      <Fact label="Destinatários">{draft.recipients.join(', ')}</Fact>
      {draft.invoices.length > 0 && (
        <Fact label="Já emitido neste mês">
          {draft.invoices.map((invoice) => (
            <div key={invoice.id}>
              <RecordLink
                screen={invoiceScreens.show}
                record={{ id: invoice.id, name: invoiceName(invoice) }}
              />
            </div>
          ))}
        </Fact>
      )}
    </>
  );
}

export default function DraftShow(): ReactNode {
  const { clientId, month = '' } = useParams();
  const query = useQuery(drafts.show, { params: { clientId: Number(clientId) }, query: { month } });
  const [dialog, open] = useDialog();
  const mayIssue = useCan(invoices.create);
  const draft = query.data;
  if (!draft)
    return (
      <Page>
        <Pending query={query} />
      </Page>
    );

  const { client, lines, blockers, warnings } = draft;
  const actions = (
    <>
      <TermsButton client={client} />
      <DialogButton dialog={(close) => <HoursDialog bill={draft} title="Todas as horas" onClose={close} />}>
        Ver as horas
      </DialogButton>
      {mayIssue && (
        <Button
          disabled={blockers.length > 0 || lines.length === 0}
          onClick={() => open((close) => <IssueDialog draft={draft} onClose={close} />)}
        >
          Emitir
        </Button>
      )}
    </>
  );
  const addLine = mayIssue && (
    <DialogButton dialog={(close) => <TypedLineDialog month={month} clientId={client.id} onClose={close} />}>
      Nova linha
    </DialogButton>
  );
  return (
    <Page headingInBody actions={actions}>
      <RecordLayout
        title={client.name}
        subtitle={
          <>
            <Badge color={blockers.length > 0 ? 'yellow' : 'gray'}>
              {blockers.length > 0 ? 'Com pendências' : 'Prévia'}
            </Badge>
            <span>{formatMonth(month)}</span>
          </>
        }
        facts={<DraftFacts draft={draft} />}
      >
        <Remarks draft={draft} remarks={[...blockers, ...warnings]} open={open} />
        <Section title="Linhas" actions={addLine}>
          {lines.length === 0 ? (
            <SectionNote>Nada a faturar neste mês</SectionNote>
          ) : (
            <LinesTable
              bill={draft}
              lines={lines}
              actions={mayIssue ? lineActions(draft, open) : undefined}
            />
          )}
        </Section>
        <Section title="Impostos">
          <TaxesTable bill={draft} actions={mayIssue ? taxActions(draft, open) : undefined} />
        </Section>
        <Balances bill={draft} />
        <DraftExpenses draft={draft} />
      </RecordLayout>
      {dialog}
    </Page>
  );
}
