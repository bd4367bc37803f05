import { sql } from 'kysely';
import type { Page } from '@shared/api/core/lists';
import type { SentEmail } from '@shared/api/sales/sent-emails';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Paging } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { isMailConfigured } from '../../platform/mail/settings';
import { renderEmailText } from '../../platform/texts/email/render';
import { readProposals } from '../opportunities/proposal-queries';
import { readOpportunity } from '../opportunities/queries';
import { listEmails, type Draft } from '../sent-emails';
import { offerTextValues, type Offer } from './texts';

export const readOffer = async (
  scope: RequestScope,
  { opportunityId, id }: { opportunityId: number; id: number },
): Promise<Offer> => ({
  opportunity: await readOpportunity(scope, opportunityId),
  proposal: found((await readProposals(scope, opportunityId)).find((proposal) => proposal.id === id)),
});

export const pdfName = ({ proposal }: Offer): string => `proposta-${proposal.id}.pdf`;

export async function draftEmail(scope: SignedInScope, offer: Offer): Promise<Draft> {
  const { subject, html } = await renderEmailText(scope, 'proposal', await offerTextValues(scope, offer));
  const { contact_email } = offer.opportunity;
  return {
    data: html,
    subject,
    to: contact_email ? [contact_email] : [],
    attachment: pdfName(offer),
    mail_configured: await isMailConfigured(scope),
  };
}

export const listProposalEmails = (
  scope: Scope,
  opportunityId: number,
  paging: Paging,
): Promise<Page<SentEmail>> =>
  listEmails(
    scope,
    'proposal_emails',
    sql`proposal_id in (select id from proposals where opportunity_id = ${opportunityId})`,
    paging,
  );
