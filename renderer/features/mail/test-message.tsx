import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useUser } from '@renderer/stores/app-state';
import { failureOf } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { FieldGroup } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { mail, mailTestForm } from '@shared/api/mail';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

/** The outcome stays on screen, since a failure takes a while to read and mend. */
export function TestMessage({ unsaved }: { unsaved: boolean }): ReactNode {
  const user = useUser();
  const [to, setTo] = useState(user?.email ?? '');
  const [outcome, setOutcome] = useState<{ sent: boolean; message: string } | null>(null);
  const form = useForm({
    schema: mailTestForm,
    initial: { to },
    repeats: true,
    async submit(body) {
      setTo(body.to);
      setOutcome(null);
      try {
        setOutcome({ sent: true, ...(await call(mail.test, { body })) });
      } catch (error) {
        setOutcome({ sent: false, message: failureOf(error).message });
      }
    },
  });
  if (unsaved && outcome) setOutcome(null);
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
          {unsaved && (
            <Text c="dimmed" size="xs">
              Salve as alterações para testá-las.
            </Text>
          )}
          {outcome && (
            <Alert
              color={outcome.sent ? 'green' : 'red'}
              icon={outcome.sent ? <IconCircleCheck /> : <IconAlertTriangle />}
            >
              {outcome.message}
            </Alert>
          )}
        </Stack>
      </FieldGroup>
    </form>
  );
}
