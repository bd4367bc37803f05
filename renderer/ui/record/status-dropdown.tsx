import type { Writer } from '@shared/client/writing/types';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { LookupPicker } from '../inputs/lookup-picker';
import { notify } from '../notify';
import { fieldOfInput } from '../writing/field-names';
import { useWrite } from '../writing/use-write';

interface StatusDropdownProps {
  statuses: ComponentProps<typeof LookupPicker>['endpoint'];
  value: number;
  save: (statusId: number, writer: Writer) => Promise<unknown>;
  savedMessage: string;
}

/** Among a record's actions: a choice here is saved at once. */
export function StatusDropdown({ statuses, value, save, savedMessage }: StatusDropdownProps): ReactNode {
  const id = useId();
  const change = useWrite(async (writer, chosen: number | null) => {
    if (chosen === null || chosen === value) return;
    await save(chosen, writer);
    notify('success', savedMessage);
  }, fieldOfInput(id));
  return (
    <LookupPicker
      id={id}
      inline="bar"
      label="Status"
      endpoint={statuses}
      value={value}
      onChange={change.run}
    />
  );
}
