import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { companies } from '@shared/api/companies';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';

const toOption = (company: PickerRow<typeof companies.list>): Option => ({
  value: company.id,
  label: company.name,
  inactive: !company.active,
});

export function CompanyPicker(props: PickerProps): ReactNode {
  return <Picker label="Empresa" {...useOptions(companies.list, {}, toOption)} {...props} />;
}
