import { companyZone } from '@renderer/stores/clock';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { timeZoneForm, workPolicies } from '@shared/api/work/work-policies';
import type { ReactNode } from 'react';
import { announceAndClose, CalendarModal } from './editing';

const ZONES = Intl.supportedValuesOf('timeZone').map((zone) => ({
  value: zone,
  label: zone.replaceAll('_', ' '),
}));

export function TimeZoneForm({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: timeZoneForm,
    initial: { time_zone: companyZone() },
    submit: (body, { write }) => write(workPolicies.setTimeZone, { body }),
    onSaved: announceAndClose('Fuso horário alterado', onClose),
  });
  return (
    <CalendarModal form={form} title="Fuso horário da empresa" onClose={onClose}>
      <Picker
        label="Fuso horário"
        description="Define quando o dia vira, para todos. Só pode mudar enquanto nenhum mês estiver fechado."
        options={ZONES}
        {...form.field('time_zone')}
      />
    </CalendarModal>
  );
}
