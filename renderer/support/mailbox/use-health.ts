import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import type { Reply } from '@shared/api/core/endpoint';
import { mailbox } from '@shared/api/support/mailbox';

/** Undefined for those who do not look after the mailbox. */
export function useMailboxHealth(): Reply<typeof mailbox.health> | undefined {
  const allowed = useCan(mailbox.health);
  return useQuery(mailbox.health, allowed ? {} : null, { refreshMs: 60_000 }).data;
}
