import type { ComponentProps, ReactNode } from 'react';
import { LookupPicker } from '../inputs/lookup-picker';
import { notify } from '../notify';
import { useAction } from '../use-action';

interface StatusDropdownProps {
  statuses: ComponentProps<typeof LookupPicker>['endpoint'];
  value: number;
  save: (statusId: number) => Promise<unknown>;
  savedMessage: string;
}

/** Among a record's actions: a choice here is saved at once. */
export function StatusDropdown({ statuses, value, save, savedMessage }: StatusDropdownProps): ReactNode {
  const change = useAction(async (chosen: number | null) => {
    if (chosen === null || chosen === value) return;
    await save(chosen);
    notify('success', savedMessage);
  });
  return <LookupPicker inline="bar" label="Status" endpoint={statuses} value={value} onChange={change.run} />;
}
