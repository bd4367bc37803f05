import { accountManagers } from '@shared/api/catalog/account-managers';
import { opportunities } from '@shared/api/sales/opportunities';
import { providers } from '@shared/api/catalog/providers';
import { quoteItems, quotes } from '@shared/api/sales/quotes';
import { saleItems, sales } from '@shared/api/sales/sales';
import { CNPJ, createClient } from './builders';
import type { TestServer } from './test-server';

export const WON = 5;

/** A seller who is an account manager, a client, a provider, and builders of what they trade. */
export async function salesDesk(server: TestServer) {
  const admin = await server.signedIn('admin');
  const seller = await server.signedIn('sales');
  const manager = await admin.call(accountManagers.create, { body: { user_id: seller.id } });
  const client = await createClient(seller, { name: 'Ótica São José' });
  const provider = await seller.call(providers.create, {
    body: { name: 'Fábrica Modelo', type_id: 1, cnpj: CNPJ },
  });

  const createOpportunity = (fields = {}) =>
    seller.call(opportunities.create, {
      body: {
        title: 'Servidores',
        client_id: client.id,
        current_status_id: 1,
        manager_id: manager.id,
        datetime: '2026-03-10',
        ...fields,
      },
    });

  async function createQuoteItem(opportunityId: number, fields = {}) {
    const quote = await seller.call(quotes.create, {
      params: { opportunityId },
      body: { code: 'C-1', provider_id: provider.id },
    });
    const params = { opportunityId, quoteId: quote.id };
    const taxes = { tax_iss: 0, tax_icms: 18, tax_ipi: 15, tax_cofins: 9.25 };
    const body = {
      provider_id: provider.id,
      type_id: 1,
      description: 'Servidor',
      item_amount: 1001,
      quantity: 3,
      ...taxes,
      ...fields,
    };
    const item = await seller.call(quoteItems.create, { params, body });
    return { item, params: { ...params, id: item.id } };
  }

  const createSale = (fields = {}) =>
    seller.call(sales.create, {
      body: {
        title: 'Venda de rede',
        description: 'Switches',
        status_id: 1,
        author_id: seller.id,
        client_id: client.id,
        ...fields,
      },
    });

  const addSaleItem = (saleId: number, fields = {}) =>
    seller.call(saleItems.create, {
      params: { saleId },
      body: {
        name: 'Switch',
        type: 'P',
        part_number: 'SW-1',
        quantity: 2,
        unit_price: 140_050,
        unit_cost_price: 100_000,
        ...fields,
      },
    });

  return {
    admin,
    seller,
    manager,
    client,
    provider,
    createOpportunity,
    createQuoteItem,
    createSale,
    addSaleItem,
  };
}
