import { proposalMail } from '@shared/api/sales/proposal-mail';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { dayOf } from '@shared/domain/time';
import { assertConfirmed } from '../../core/confirmed';
import { findRecord } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { notConfigured } from '../../platform/mail/settings';
import { queueEmails } from '../sent-emails';
import { draftEmail, listProposalEmails, pdfName, readOffer } from './mail';
import type { Offer } from './texts';

const print = async (scope: SignedInScope, offer: Offer): Promise<Uint8Array> =>
  (await import('./pdf')).proposalPdf(scope, offer);

export const routes = [
  route(proposalMail.pdf, async (context) => {
    const offer = await readOffer(context, context.params);
    return offerFile(context, { name: pdfName(offer), bytes: [await print(context, offer)] });
  }),

  route(proposalMail.preview, async (context) =>
    draftEmail(context, await readOffer(context, context.params)),
  ),

  route(proposalMail.send, {
    async prepare(context) {
      const offer = await readOffer(context, context.params);
      const { valid_until, amount, currency } = offer.proposal;
      if (valid_until && valid_until < dayOf(context.now, context.zone))
        throw conflict(
          `Esta proposta venceu em ${formatDay(valid_until)}. Mude a validade antes de enviá-la.`,
        );
      assertConfirmed(context.body.confirmed, [
        { name: 'amount', label: 'Preço', value: amount, format: (cents) => formatMoney(cents, currency) },
      ]);
      const draft = { ...(await draftEmail(context, offer)), to: context.body.to };
      if (!draft.mail_configured) throw notConfigured();
      return { draft, pdf: await print(context, offer) };
    },
    handle: async (context, prepared) => ({
      queued: await queueEmails(context, 'proposal_emails', { proposal_id: context.params.id }, prepared),
    }),
  }),

  route(proposalMail.emails, async (context) => {
    const { id } = found(await findRecord(context, 'opportunities', context.params.id));
    return listProposalEmails(context, id, context.query);
  }),
];
