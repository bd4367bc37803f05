import { Button } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { useLinkedView } from '@renderer/ui/list/list-link';
import { Page } from '@renderer/ui/page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Empty, Notice, Pending } from '@renderer/ui/states';
import { drafts, type Draft } from '@shared/api/billing/drafts';
import { invoices, type Invoice } from '@shared/api/billing/invoices';
import { LIMITS } from '@shared/api/core/limits';
import { INVOICE_STATUSES } from '@shared/domain/billing/words';
import { formatMonth, monthOf, type Month } from '@shared/domain/calendar';
import { IconCalendarDollar, IconHelpCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { MonthStepper, type MonthChoice } from '../../work/closings/month-stepper';
import classes from '../billing.module.css';
import { isUndelivered, Undelivered } from '../invoices/mail';
import { MAIL_REFRESH_MS } from '../letters/status';
import { useDialog } from '../parts';
import { billingScreens, invoiceScreens } from '../screens';
import { IssueAllDialog } from './issue-all';
import { MonthTable } from './month-table';
import { isAboutPeople, Remarks, type Remark } from './remarks';
import { TypedLineDialog } from './typed-line';

const remarksOf = ({ blockers, warnings }: Draft): Remark[] => [
  ...blockers,
  ...warnings.filter((warning) => !isAboutPeople(warning)),
];

const describe = ({ number, status }: Invoice): string => `Nº ${number} · ${INVOICE_STATUSES[status]}`;

function BillingMonth(choice: MonthChoice): ReactNode {
  const { month } = choice;
  const [dialog, open] = useDialog();
  const mayIssue = useCan(invoices.create);
  const draftsQuery = useQuery(drafts.list, { query: { month } });
  const issued = useQuery(
    invoices.list,
    {
      query: { month, status: 'live', sort: 'number:asc', perPage: LIMITS.perPage },
    },
    { refreshMs: MAIL_REFRESH_MS },
  ).data?.data;
  const rows = draftsQuery.data?.data;
  const unclassified = draftsQuery.data?.unclassified;
  const actions = (
    <>
      <MonthStepper {...choice} />
      {mayIssue && (
        <>
          <Button
            variant="default"
            onClick={() => open((close) => <TypedLineDialog month={month} onClose={close} />)}
          >
            Nova linha
          </Button>
          <Button
            disabled={!rows?.some(({ blockers }) => blockers.length === 0)}
            onClick={() =>
              rows && open((close) => <IssueAllDialog month={month} drafts={rows} onClose={close} />)
            }
          >
            Emitir para todos
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page actions={actions}>
      {unclassified && (
        <Notice tone="warning" icon={IconHelpCircle}>
          {unclassified.message}
        </Notice>
      )}
      <div className={classes.sections}>
        <Section title="A faturar" count={rows?.length}>
          {!rows && <Pending query={draftsQuery} />}
          {rows?.length === 0 && <SectionNote>{`Nada a faturar em ${formatMonth(month)}`}</SectionNote>}
          {rows && rows.length > 0 && (
            <MonthTable
              label="A faturar"
              rows={rows}
              linkTo={({ client_id }) => billingScreens.draft.to({ clientId: client_id, month })}
              detail={(draft) => draft.invoices.length > 0 && 'Complemento'}
              tone={({ blockers }) => (blockers.length > 0 ? 'warning' : undefined)}
              below={(draft) =>
                remarksOf(draft).length > 0 && (
                  <Remarks draft={draft} remarks={remarksOf(draft)} open={open} />
                )
              }
            />
          )}
        </Section>
        {issued && issued.length > 0 && (
          <Section title="Faturas emitidas" count={issued.length}>
            <MonthTable
              label="Faturas emitidas"
              rows={issued}
              show={invoiceScreens.show}
              detail={describe}
              below={(invoice) => isUndelivered(invoice) && <Undelivered invoice={invoice} open={open} />}
            />
          </Section>
        )}
      </div>
      {dialog}
    </Page>
  );
}

function NotSetUp(): ReactNode {
  const maySetUp = usePasses(billingScreens.settings);
  return (
    <Empty
      icon={IconCalendarDollar}
      title="O faturamento ainda não foi configurado"
      hint={
        maySetUp
          ? 'Informe o primeiro mês, a conta que recebe, a chave Pix e o regime da empresa.'
          : 'Peça a configuração a quem cuida do financeiro.'
      }
    >
      {maySetUp && (
        <Button component={Link} to={billingScreens.settings.to()}>
          Configurar o faturamento
        </Button>
      )}
    </Empty>
  );
}

export default function Billing(): ReactNode {
  const query = useQuery(drafts.nextMonth, {});
  const linked = useLinkedView();
  const [chosen, choose] = useKeptForVisit<Month | null>(
    `billing:month${linked?.key ?? ''}`,
    linked?.range ? monthOf(linked.range.to) : null,
  );
  const due = query.data?.month;
  if (due) return <BillingMonth month={chosen ?? due} onMonth={choose} />;
  return <Page>{query.data && !query.loading ? <NotSetUp /> : <Pending query={query} />}</Page>;
}
