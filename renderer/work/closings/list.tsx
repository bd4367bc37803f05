import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import type { ReactNode } from 'react';
import { Everyone } from './everyone';
import { useClosingMonth } from './use-month';
import { UserClosing } from './user-closing';

export default function ClosingList(): ReactNode {
  const choice = useClosingMonth();
  const seesEveryone = useCan('activities.all');
  const user = useUser();
  if (seesEveryone) return <Everyone {...choice} />;
  return user && <UserClosing userId={user.id} {...choice} />;
}
