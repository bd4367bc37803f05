import { CURRENCIES, type Currency } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { Picker, type PickerProps } from './picker';

const OPTIONS = CURRENCIES.map((value) => ({ value, label: value }));

export function CurrencyPicker(props: PickerProps<Currency>): ReactNode {
  return <Picker label="Moeda" options={OPTIONS} {...props} />;
}
