import { optionsOf, Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import type { ReactNode } from 'react';

const WITHOUT = { client: 'Sem cliente', project: 'Sem projeto', team: 'Sem time' };

/** The filter that a report's row with no client, project or team links to. */
export function WithoutPicker(props: PickerProps<string>): ReactNode {
  // Only hours can lack a type.
  const labels = { ...WITHOUT, ...(props.value === 'type' && { type: UNCLASSIFIED_TYPE.name }) };
  return <Picker label="Sem vínculo" options={optionsOf<string>(labels)} {...props} />;
}
