import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { download } from '@renderer/ui/files/download';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { useAction } from '@renderer/ui/use-action';
import { invoices, type Invoice } from '@shared/api/billing/invoices';
import { invoiceLetter } from '@shared/api/billing/letters';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconCopy, IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { transactionScreens } from '../../finance/transactions/screens';
import { Balances } from '../figures/balances';
import { HoursDialog } from '../figures/hours';
import { LinesTable } from '../figures/lines';
import { TaxesTable } from '../figures/taxes';
import { DialogButton } from '../parts';
import { invoiceScreens } from '../screens';
import { invoiceName } from '../words';
import { CancelDialog } from './cancel';
import { InvoiceBadge } from './columns';
import { useCopy } from './copy';
import { InvoiceMail } from './mail';
import { Nfse } from './nfse';

function InvoiceFacts({ invoice }: { invoice: Invoice }): ReactNode {
  const { client, net, settled, transaction_id, pix } = invoice;
  const copy = useCopy();
  return (
    <>
      <Fact label="Cliente">
        <RecordLink screen={clientScreens.show} record={client} />
      </Fact>
      <Fact label="Emissão">{formatDay(invoice.issued_on)}</Fact>
      <Fact label="Vencimento">{formatDay(invoice.due_date)}</Fact>
      <Fact label="Valor bruto">{formatMoney(invoice.gross)}</Fact>
      <Fact label="Valor líquido">
        <strong>{formatMoney(net)}</strong>
      </Fact>
      {transaction_id !== null && (
        <Fact label="Conta a receber">
          <RecordLink
            screen={transactionScreens.show}
            record={{
              id: transaction_id,
              name: settled < net ? `${formatMoney(net - settled)} em aberto` : 'Recebida',
            }}
          />
        </Fact>
      )}
      {pix && (
        <Fact label="Pix">
          <Button variant="default" leftSection={<IconCopy size={15} />} onClick={() => copy(pix)}>
            Copiar o código
          </Button>
        </Fact>
      )}
    </>
  );
}

export default function InvoiceShow(): ReactNode {
  const record = useRecord(invoices, invoiceScreens);
  const mayCancel = useCan(invoices.cancel);
  const pdf = useAction(() => download(() => call(invoiceLetter.pdf, { params: { id: record.id } })));
  const invoice = record.data;
  if (!invoice) return <PendingRecord record={record} />;
  const isLive = invoice.status !== 'cancelled';
  return (
    <RecordPage
      record={record}
      title={invoiceName(invoice)}
      subtitle={
        <>
          <InvoiceBadge status={invoice.status} />
          <span>
            {invoice.client.name} · {formatMonth(invoice.month)}
          </span>
        </>
      }
      facts={<InvoiceFacts invoice={invoice} />}
      actions={
        <>
          {mayCancel && isLive && (
            <DialogButton dialog={(close) => <CancelDialog invoice={invoice} onClose={close} />}>
              Cancelar a fatura
            </DialogButton>
          )}
          {isLive && (
            <DialogButton
              dialog={(close) => <HoursDialog bill={invoice} title="Todas as horas" onClose={close} />}
            >
              Ver as horas
            </DialogButton>
          )}
          <Button leftSection={<IconFileTypePdf size={15} />} loading={pdf.running} onClick={() => pdf.run()}>
            Baixar PDF
          </Button>
        </>
      }
    >
      {!isLive && (
        <Section title={`Cancelada em ${formatMoment(invoice.cancelled_at)}`}>
          <SectionText>{invoice.cancel_reason}</SectionText>
        </Section>
      )}
      <Section title="Linhas">
        <LinesTable bill={invoice} lines={invoice.lines} />
      </Section>
      <Section title="Impostos">
        <TaxesTable bill={invoice} />
      </Section>
      {invoice.notes && (
        <Section title="Observações">
          <SectionText>{invoice.notes}</SectionText>
        </Section>
      )}
      <InvoiceMail invoice={invoice} />
      <Nfse invoice={invoice} />
      <Balances bill={invoice} />
    </RecordPage>
  );
}
