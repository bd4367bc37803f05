import { Button } from '@mantine/core';
import { confirmationForm } from '@shared/api/people/two-factor';
import type { Payload } from '@shared/ipc';
import type { ReactNode } from 'react';
import { CodeField } from '../../people/two-factor/code-field';
import { changeSession } from '../../stores/ask';
import { FormBody } from '../../ui/form/form';
import { useForm } from '../../ui/form/use-form';

interface SecondStepProps {
  credentials: Payload<'session:login'>;
  onBack: () => void;
}

/** The server keeps nothing between the two steps, so the password is sent again with the code. */
export function SecondStep({ credentials, onBack }: SecondStepProps): ReactNode {
  const form = useForm({
    schema: confirmationForm,
    initial: { code: '' },
    submit: ({ code }) => changeSession('session:login', { ...credentials, code }),
  });
  return (
    <FormBody form={form}>
      <CodeField {...form.field('code')} />
      <Button type="submit" size="sm" loading={form.saving}>
        Entrar
      </Button>
      <Button variant="default" size="sm" onClick={onBack}>
        Voltar
      </Button>
    </FormBody>
  );
}
