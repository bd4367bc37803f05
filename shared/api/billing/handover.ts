// A won opportunity is handed over as the contract and the project that bill it. Money is in cents.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { email, flag, form, optional, optionalId } from '../core/fields';
import { confirmedFigures } from '../core/saving';
import { opportunity } from '../sales/opportunities';
import { contractForm } from '../work/contracts';
import { projectForm } from '../work/projects';
import { contractPriceForm, hourlyRateForm } from './prices';

export const NOTHING_TO_MAKE = 'Escolha o contrato, o projeto ou os dois';

export const handoverForm = form({
  /** For an opportunity that has none. */
  client_id: optionalId(),
  start_date: contractForm.entries.start_date,
  /** Monthly, with its first and last months prorated. */
  contract: v.optional(
    form({
      ...v.pick(contractForm, ['type_id', 'finish_date', 'hours_qty']).entries,
      ...v.pick(contractPriceForm, ['fee', 'overage_rate']).entries,
    }),
  ),
  project: v.optional(
    form({
      ...v.pick(projectForm, ['name', 'budget_seconds']).entries,
      hourly_rate: hourlyRateForm.entries.hourly_rate,
    }),
  ),
  /** Makes a sale of the agreed proposal's products alone. It needs `sale.store`. */
  sell_products: v.optional(flag()),
  /** Cancels the deal's own sale, which otherwise stops the handover. It needs `sale.update`. */
  cancel_sale: v.optional(flag()),
  /** Who gets the invoices, if the client has nobody yet. */
  invoice_email: optional(email()),
  /** `products_BRL` and the like: the products' totals that were shown. */
  confirmed: confirmedFigures(),
});

export const handover = endpoint({
  method: 'POST',
  path: 'opportunity/:id/handover',
  summary: "Make a won opportunity's contract with its prices, its project with its rate and budget, or both",
  access: 'opportunities.handover',
  addition: 'handover',
  body: handoverForm,
  response: opportunity,
  status: 201,
});
