import { clientStatements } from '@shared/api/billing/client-statements';
import type { Body } from '@shared/api/core/endpoint';
import { formatCount } from '@shared/domain/counts';
import { sumOf } from '@shared/domain/rows';
import { whenSettled } from '../../core/backlog';
import { missingReference } from '../../core/records';
import { invalid, refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { isMailConfigured } from '../../platform/mail/settings';
import { mailStatements } from './changes';
import { listStatements, rangeOf, statementClients, type StatementClient } from './queries';

/** What can be printed well within a request's time. */
const MOST = { clients: 150, entries: 40_000 };

async function chosenClients(
  scope: Scope,
  sent: Body<typeof clientStatements.send>,
): Promise<StatementClient[]> {
  const clients = await statementClients(scope, rangeOf(sent), sent.client_ids);
  if (clients.length < (sent.client_ids?.length ?? 0)) throw missingReference('client_ids');
  if (clients.length > 0) return clients;
  throw invalid(
    'client_ids',
    sent.client_ids ? 'Escolha ao menos um cliente' : 'Nenhum cliente foi atendido no período',
  );
}

function assertFitsOneFile(clients: StatementClient[]): void {
  if (clients.length <= MOST.clients && sumOf(clients, ({ entries }) => entries) <= MOST.entries) return;
  throw refusal(
    413,
    'TOO_LARGE',
    `Um arquivo comporta até ${MOST.clients} clientes e ${formatCount(MOST.entries)} lançamentos. Escolha menos clientes, ou envie por e-mail.`,
  );
}

export const routes = [
  route(clientStatements.list, async (context) => ({
    mail_configured: await isMailConfigured(context),
    data: await listStatements(context, rangeOf(context.query)),
  })),

  route(
    clientStatements.pdf,
    whenSettled(async (context) => {
      const range = rangeOf(context.query);
      const clients = await chosenClients(context, context.query);
      const only = clients.length === 1 ? clients[0] : undefined;
      if (!only) assertFitsOneFile(clients);
      const { statementPdf, statementsZip } = await import('./pdf');
      const { name, bytes } = await (only
        ? statementPdf(context, only, range)
        : statementsZip(context, clients, range));
      return offerFile(context, { name, bytes: [bytes] });
    }),
  ),

  route(
    clientStatements.send,
    whenSettled(async (context) => {
      const { body } = context;
      const clients = await chosenClients(context, body);
      return mailStatements(context, clients, rangeOf(body), { again: Boolean(body.client_ids) });
    }),
  ),
];
