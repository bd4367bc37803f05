import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField, DurationField } from '@renderer/ui/inputs/numbers';
import { CheckField } from '@renderer/ui/inputs/text';
import { ALWAYS, workPolicies, workPolicyForm, type WorkPolicyRecord } from '@shared/api/work/work-policies';
import type { WorkPolicy } from '@shared/domain/work-policy';
import type { ReactNode } from 'react';
import { announceAndClose, CalendarModal } from './editing';
import { WeekdayFields } from './weekday-fields';

interface PolicyFormProps {
  /** A stored one is changed; any other gives a new one its first values. */
  policy: WorkPolicy & Partial<WorkPolicyRecord>;
  onClose: () => void;
}

export function PolicyForm({ policy, onClose }: PolicyFormProps): ReactNode {
  const form = useForm({
    schema: workPolicyForm,
    record: policy,
    initial: {
      ...policy,
      starts_on: policy.starts_on ?? today(),
      debits_short_days: Boolean(policy.debits_short_days),
      carnival: Boolean(policy.carnival),
      corpus_christi: Boolean(policy.corpus_christi),
    },
    submit: (body, { save, record }) => save(workPolicies, body, { record }),
    onSaved: announceAndClose('Jornada salva', onClose),
  });
  return (
    <CalendarModal
      form={form}
      title={policy.id ? 'Editar jornada' : 'Nova jornada'}
      width={680}
      onClose={onClose}
    >
      {policy.starts_on === ALWAYS ? (
        'Esta jornada vale desde sempre. Para mudar a partir de uma data, crie outra.'
      ) : (
        <DateField label="Vale a partir de" {...form.field('starts_on')} />
      )}
      <FieldRow>
        <DurationField label="Horas por dia útil" {...form.field('daily_seconds')} />
        <DurationField label="Início do horário comercial" {...form.field('commercial_start')} />
        <DurationField label="Fim do horário comercial" {...form.field('commercial_end')} />
      </FieldRow>
      <WeekdayFields daily={Number(form.values.daily_seconds ?? 0)} field={(name) => form.field(name)} />
      <FieldRow>
        <DurationField
          label="Tolerância"
          description="Um excesso até aqui não conta; um maior conta inteiro."
          {...form.field('tolerance')}
        />
        <DurationField
          label="Limite diário do banco"
          description="O excesso até aqui vai para o banco; o resto é hora extra."
          {...form.field('bank_cap')}
        />
        <DecimalField
          label="Prazo do banco, em meses"
          description="O saldo não usado nesse prazo aparece como vencido."
          places={0}
          {...form.field('bank_months')}
        />
      </FieldRow>
      <CheckField
        label="Descontar do banco as horas que faltarem em um dia de trabalho"
        {...form.field('debits_short_days')}
      />
      <CheckField label="Folgar no Carnaval, que é ponto facultativo" {...form.field('carnival')} />
      <CheckField
        label="Folgar em Corpus Christi, que é ponto facultativo"
        {...form.field('corpus_christi')}
      />
    </CalendarModal>
  );
}
