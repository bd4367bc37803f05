import { optionsOf, Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import type { ReactNode } from 'react';

const WITHOUT = optionsOf<string>({ client: 'Sem cliente', project: 'Sem projeto', team: 'Sem time' });

/** The filter that a report's row with no client, project or team links to. */
export function WithoutPicker(props: PickerProps<string>): ReactNode {
  return <Picker label="Sem vínculo" options={WITHOUT} {...props} />;
}
