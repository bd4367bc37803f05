import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { companies } from '@shared/api/people/companies';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';
import { companyScreens } from './screens';

const NEEDS = { lack: 'Ainda não há empresas ativas.', screen: companyScreens.create };

const toOption = (company: PickerRow<typeof companies.list>): Option => ({
  value: company.id,
  label: company.name,
  inactive: !company.active,
});

export function CompanyPicker(props: PickerProps): ReactNode {
  return <Picker label="Empresa" needs={NEEDS} {...useOptions(companies.list, {}, toOption)} {...props} />;
}
