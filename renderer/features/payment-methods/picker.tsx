import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { paymentMethods } from '@shared/api/payment-methods';
import type { ReactNode } from 'react';

export function PaymentMethodPicker(props: PickerProps): ReactNode {
  return <LookupPicker label="Método de Pagamento" endpoint={paymentMethods.list} {...props} />;
}
