import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { notify } from '@renderer/ui/notify';
import { Section, SectionText } from '@renderer/ui/record/section';
import { useWrite } from '@renderer/ui/writing/use-write';
import { day, form as fields, text } from '@shared/api/core/fields';
import type { leads } from '@shared/api/sales/leads';
import type { opportunities } from '@shared/api/sales/opportunities';
import type { Prospect } from '@shared/api/sales/prospects';
import { asSeen } from '@shared/client/writing/types';
import { IconCalendarEvent, IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { StepFields } from './fields';
import { StepDay } from './step-day';

interface StepProps {
  api: typeof leads | typeof opportunities;
  record: Prospect & { id: number };
}

const TITLE = 'Próximo passo';
const schema = fields({ next_step: text('Diga qual é o próximo passo'), next_step_on: day() });

function StepDialog({ api, record: shown, onClose }: StepProps & { onClose: () => void }): ReactNode {
  const form = useForm({
    schema,
    record: shown,
    initial: { next_step: shown.next_step, next_step_on: shown.next_step_on },
    submit: (valid, { save, record }) => save(api, valid, { record }),
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title={TITLE} submitLabel="Salvar" width={540} onClose={onClose}>
      <StepFields field={form.field} />
    </FormModal>
  );
}

export function StepSection({ api, record }: StepProps): ReactNode {
  const [open, setOpen] = useState(false);
  const mayChange = useCan(api.update);
  const finish = useWrite(async ({ save }) => {
    await save(api, { next_step: null, next_step_on: null }, { record: asSeen(record) });
    notify('success', 'Passo concluído');
  });
  const { next_step, next_step_on } = record;
  if (next_step === undefined) return null;
  const actions = mayChange && (
    <>
      {next_step && (
        <Button
          variant="default"
          leftSection={<IconCheck size={15} />}
          loading={finish.running}
          onClick={() => finish.run()}
        >
          Concluir
        </Button>
      )}
      <Button variant="default" leftSection={<IconCalendarEvent size={15} />} onClick={() => setOpen(true)}>
        {next_step ? 'Remarcar' : 'Marcar'}
      </Button>
    </>
  );
  return (
    <>
      <Section title={TITLE} actions={actions} folded={next_step ? undefined : 'Nenhum'}>
        <SectionText>
          {next_step_on && <StepDay day={next_step_on} />} · {next_step}
        </SectionText>
      </Section>
      {open && <StepDialog api={api} record={record} onClose={() => setOpen(false)} />}
    </>
  );
}
