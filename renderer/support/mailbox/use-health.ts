import { useCan } from '@renderer/stores/access';
import { useHasAdditions } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import type { Reply } from '@shared/api/core/endpoint';
import { mailbox } from '@shared/api/support/mailbox';

/** Undefined for those who do not look after the mailbox. */
export function useMailboxHealth(): Reply<typeof mailbox.health> | undefined {
  const allowed = useCan(mailbox.health);
  const available = useHasAdditions();
  return useQuery(mailbox.health, allowed && available ? {} : null, { refreshMs: 60_000 }).data;
}
