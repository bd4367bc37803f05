import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { ParsedField } from '@renderer/ui/inputs/parsed';
import { CheckField } from '@renderer/ui/inputs/text';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { collecting, reminderForm, type ReminderSettings } from '@shared/api/billing/collecting';
import { IconBell, IconBellOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { MailOffNotice } from '../letters/status';
import { Hint, useDialog } from '../parts';

const API = { show: collecting.reminders, update: collecting.saveReminders };

const listed = (steps: number[]): string => new Intl.ListFormat('pt-BR').format(steps.map(String));

const parseSteps = (typed: string): number[] | null =>
  /^[\d\s,;e]+$/.test(typed) ? (typed.match(/\d+/g)?.map(Number) ?? null) : null;

function RemindersDialog({
  settings,
  onClose,
}: {
  settings: ReminderSettings;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: reminderForm,
    record: settings,
    initial: { active: Boolean(settings.active), steps: settings.steps },
    submit: (body, { save, record }) => save(API, body, { record }),
    onSaved: announceAndClose('Lembretes salvos', onClose),
  });
  return (
    <FormModal form={form} title="Lembretes de atraso" submitLabel="Salvar" onClose={onClose}>
      {!settings.mail_configured && <MailOffNotice />}
      <CheckField label="Lembrar os clientes por e-mail" {...form.field('active')} />
      <ParsedField<number[]>
        label="Dias de atraso"
        parse={parseSteps}
        format={listed}
        invalid="Use números separados por vírgula, como 3, 10, 30"
        {...form.field('steps')}
      />
      <Hint>
        Cada lembrete sai uma só vez. Dê baixa no que já foi pago antes de ligar, para não cobrar quem pagou.
      </Hint>
    </FormModal>
  );
}

export function RemindersNotice(): ReactNode {
  const settings = useQuery(collecting.reminders, {}).data;
  const mayChange = useCan(collecting.saveReminders);
  const [dialog, open] = useDialog();
  if (!settings) return null;
  const change = (): void => open((close) => <RemindersDialog settings={settings} onClose={close} />);
  return (
    <>
      <Notice
        icon={settings.active ? IconBell : IconBellOff}
        action={mayChange && <NoticeAction onClick={change}>Configurar lembretes</NoticeAction>}
      >
        {settings.active
          ? `Os clientes são lembrados com ${listed(settings.steps)} dias de atraso.`
          : 'Os lembretes por e-mail estão desligados.'}
      </Notice>
      {settings.active === 1 && !settings.mail_configured && <MailOffNotice />}
      {dialog}
    </>
  );
}
