import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { teams } from '@shared/api/people/teams';
import type { ReactNode } from 'react';

export function TeamPicker(props: PickerProps): ReactNode {
  return <Picker label="Time" {...useOptions(teams.list, {}, lookupOption)} {...props} />;
}
