// What leaves for the client: a proposal's PDF, and the e-mail that carries it.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { exportedFile } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { PROPOSAL_LINES } from './proposals';
import { recipientsForm, sentEmail } from './sent-emails';

const reading = { method: 'GET', access: 'opportunities.show', addition: PROPOSAL_LINES } as const;

const draft = v.object({
  /** The body, as HTML. */
  data: v.string(),
  subject: v.string(),
  to: v.array(v.string()),
  attachment: v.string(),
  mail_configured: v.boolean(),
});

export const proposalMail = {
  pdf: endpoint({
    ...reading,
    path: 'opportunity/:opportunityId/itens/:id/pdf',
    summary: 'Make the PDF of a proposal, for the client',
    response: exportedFile,
  }),
  preview: endpoint({
    ...reading,
    path: 'opportunity/:opportunityId/itens/:id/email',
    summary: "Preview a proposal's e-mail",
    response: draft,
  }),
  send: endpoint({
    method: 'POST',
    path: 'opportunity/:opportunityId/itens/:id/email',
    summary: "Queue a proposal's e-mail for each recipient, with its PDF",
    access: 'opportunities.update',
    addition: PROPOSAL_LINES,
    /** `confirmed` holds the `amount` that the sender saw. */
    body: form({ ...recipientsForm.entries, confirmed: confirmedFigures() }),
    response: v.object({ queued: v.array(v.number()) }),
  }),
  emails: endpoint({
    ...reading,
    path: 'opportunity/:id/emails',
    summary: "List the e-mails of an opportunity's proposals and their state, the newest first",
    query: form(pagingFields),
    response: page(sentEmail),
  }),
};
