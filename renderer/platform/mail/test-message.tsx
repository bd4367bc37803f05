import { Button, Group, Stack } from '@mantine/core';
import { useUser } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { FieldGroup } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { useTrial } from '@renderer/ui/form/use-trial';
import { TextField } from '@renderer/ui/inputs/text';
import { mail, mailTestForm } from '@shared/api/platform/mail';
import { useState, type ReactNode } from 'react';

export function TestMessage({ unsaved }: { unsaved: boolean }): ReactNode {
  const user = useUser();
  const [to, setTo] = useState(user?.email ?? '');
  const trial = useTrial(unsaved);
  const form = useForm({
    schema: mailTestForm,
    initial: { to },
    repeats: true,
    async submit(body) {
      setTo(body.to);
      await trial.run(() => call(mail.test, { body }));
    },
  });
  return (
    <form noValidate onSubmit={form.onSubmit}>
      <FieldGroup title="Teste">
        <Stack gap="xs">
          <Group align="flex-start" gap="xs">
            <TextField flex={1} aria-label="Enviar teste para" inputMode="email" {...form.field('to')} />
            <Button type="submit" variant="default" size="sm" loading={form.saving} disabled={unsaved}>
              Enviar e-mail de teste
            </Button>
          </Group>
          {trial.report}
        </Stack>
      </FieldGroup>
    </form>
  );
}
