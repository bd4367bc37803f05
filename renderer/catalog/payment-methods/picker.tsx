import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { paymentMethods } from '@shared/api/catalog/payment-methods';
import type { ReactNode } from 'react';
import { paymentMethodScreens } from './screens';

const NEEDS = { lack: 'Ainda não há métodos de pagamento ativos.', screen: paymentMethodScreens.create };

export function PaymentMethodPicker(props: PickerProps): ReactNode {
  return <LookupPicker label="Método de Pagamento" needs={NEEDS} endpoint={paymentMethods.list} {...props} />;
}
