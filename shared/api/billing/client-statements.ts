// A client's statement: every hour and expense of a period, and no price.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { day, form, idList, optional } from '../core/fields';
import { exportedFile, reference } from '../core/replies';
import { letter } from './letters';

const period = { start_date: day('Início é requerido'), end_date: day('Fim é requerido') };

/** Without `client_ids`, every client of the list. */
const chosen = form({ ...period, client_ids: optional(idList()) });

const row = v.object({
  client: reference,
  seconds: v.number(),
  /** In cents. */
  expenses: v.number(),
  to: v.array(v.string()),
  /** The latest e-mail of this very period to each recipient. */
  emails: v.array(letter),
});
export type ClientStatementRow = v.InferOutput<typeof row>;

const common = { access: ['activities.all', 'billing.show'], addition: 'billing' } as const;

export const clientStatements = {
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'billing/statements',
    summary: 'List the clients with hours, expenses or a contract in a period',
    query: form(period),
    response: v.object({ mail_configured: v.boolean(), data: v.array(row) }),
  }),
  pdf: endpoint({
    ...common,
    method: 'GET',
    path: 'billing/statements/pdf',
    summary: "Make one client's statement as a PDF, or several as a ZIP of PDFs",
    query: chosen,
    response: exportedFile,
  }),
  send: endpoint({
    ...common,
    access: 'billing.issue',
    method: 'POST',
    path: 'billing/statements/emails',
    summary: 'Mail each client its statement. Without `client_ids`, those who already have it are skipped',
    body: chosen,
    response: v.object({
      queued: v.array(reference),
      already_sent: v.array(reference),
      no_recipient: v.array(reference),
    }),
  }),
};
