import type { clientStatements } from '@shared/api/billing/client-statements';
import type { Reply } from '@shared/api/core/endpoint';
import type { Reference } from '@shared/api/core/replies';
import type { DayRange } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { lockInstallation } from '../../core/settings';
import { isMailConfigured, notConfigured } from '../../platform/mail/settings';
import { repostLetters } from '../letters/changes';
import { loadRecipients } from '../letters/queries';
import { statementLetters } from './queries';

type Outcome = Reply<typeof clientStatements.send>;

/** Unless `again`, a recipient who has this period's statement is skipped. */
export async function mailStatements(
  scope: Scope,
  clients: Reference[],
  range: DayRange,
  { again }: { again: boolean },
): Promise<Outcome> {
  if (!(await isMailConfigured(scope))) throw notConfigured();
  await lockInstallation(scope.db);
  const recipients = await loadRecipients(scope, idsOf(clients));
  const letters = await statementLetters(scope, range);
  const outcome: Outcome = { queued: [], already_sent: [], no_recipient: [] };
  for (const { id, name } of clients) {
    const earlier = letters.get(id) ?? [];
    const hasIt = (to: string): boolean =>
      earlier.some(({ recipient, status }) => recipient === to && status === 'sent');
    const document = {
      kind: 'statement',
      client_id: id,
      start_date: range.from,
      end_date: range.to,
    } as const;
    const wanted = recipients(id).filter((to) => again || !hasIt(to));
    if (recipients(id).length === 0) outcome.no_recipient.push({ id, name });
    else if (await repostLetters(scope, document, wanted, earlier)) outcome.queued.push({ id, name });
    else outcome.already_sent.push({ id, name });
  }
  return outcome;
}
