import { useOffers } from '@renderer/stores/access';
import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { activityFilters } from '@shared/api/work/activities';
import type { ReactNode } from 'react';
import { NOT_BILLABLE } from './marks';

const OPTIONS = [
  { value: 1, label: 'Faturável' },
  { value: 0, label: NOT_BILLABLE },
];

/** A filter of hours, on a server that has it. */
export function BillablePicker(props: PickerProps): ReactNode {
  return useOffers(activityFilters.billable) && <Picker label="Faturável" options={OPTIONS} {...props} />;
}
