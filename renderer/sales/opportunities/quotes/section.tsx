import { Anchor } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { useAction } from '@renderer/ui/use-action';
import { useOffers } from '@renderer/stores/access';
import { LIMITS } from '@shared/api/core/limits';
import { quoteItems, quotes, type Quote } from '@shared/api/sales/quotes';
import { useState, type ReactNode } from 'react';
import { Sums } from '../../sales/figures';
import { QuoteDialog, type OpenQuote } from './dialog';

const TOTAL: Column<Quote> = {
  header: 'Total',
  width: 140,
  kind: 'number',
  cell: ({ totals }) => !!totals?.length && <Sums amounts={totals} />,
};

export function Quotes({ opportunityId }: { opportunityId: number }): ReactNode {
  const hasTotals = useOffers(quotes.create.response.entries.totals);
  const params = { opportunityId };
  const [opened, setOpened] = useState<OpenQuote | null>(null);
  // The items are read once, so that no refresh moves the rows under someone's typing.
  const open = useAction(async (quote: Quote) => {
    const input = { params: { ...params, quoteId: quote.id }, query: { perPage: LIMITS.perPage } };
    setOpened({ quote, items: (await call(quoteItems.list, input)).data });
  });
  const columns: Column<Quote>[] = [
    {
      header: 'Código',
      cell: (quote) => (
        <Anchor
          component="button"
          type="button"
          inherit
          c="var(--accent-text)"
          onClick={() => open.run(quote)}
        >
          {quote.code}
        </Anchor>
      ),
    },
    { header: 'Fornecedor', cell: ({ provider }) => provider?.name },
    { header: 'Criada em', width: 148, kind: 'figures', cell: ({ created_at }) => formatMoment(created_at) },
    ...(hasTotals ? [TOTAL] : []),
    {
      header: 'Ações',
      kind: 'actions',
      width: 64,
      cell: ({ id, code }) => (
        <RemovePart
          endpoint={quotes.remove}
          params={{ ...params, id }}
          name={code}
          question="Deseja remover esta cotação?"
        />
      ),
    },
  ];
  return (
    <>
      <SubList
        title="Cotações"
        endpoint={quotes.list}
        input={{ params }}
        columns={columns}
        empty="Nenhuma cotação"
        actions={
          <AddPart
            endpoint={quotes.create}
            label="Nova Cotação"
            dialog={(close) => <QuoteDialog {...params} onClose={close} />}
          />
        }
      />
      {opened && <QuoteDialog {...params} stored={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
