import { Box, Button, Group, Text } from '@mantine/core';
import { FieldRow, FormBody } from '@renderer/ui/form/form';
import { useForm } from '@renderer/ui/form/use-form';
import { PasswordField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Section } from '@renderer/ui/record/section';
import { passwordChangeForm, profile } from '@shared/api/people/profile';
import type { ReactNode } from 'react';

export function PasswordChange(): ReactNode {
  const form = useForm({
    schema: passwordChangeForm,
    initial: { old_password: '', new_password: '', new_password_confirmation: '' },
    submit: (body, { write }) => write(profile.changePassword, { body }),
    onSaved: () => notify('success', 'Atualização Realizada com Sucesso'),
    repeats: true,
  });
  return (
    <Section title="Alterar senha">
      <Box p={16}>
        <FormBody form={form}>
          <FieldRow>
            <PasswordField
              label="Senha Atual"
              autoComplete="current-password"
              {...form.field('old_password')}
            />
            <PasswordField label="Nova Senha" autoComplete="new-password" {...form.field('new_password')} />
            <PasswordField
              label="Confirmação Nova Senha"
              autoComplete="new-password"
              {...form.field('new_password_confirmation')}
            />
          </FieldRow>
          <Group justify="space-between">
            <Text size="xs" c="var(--muted)">
              Ao trocar a senha, você sai dos outros computadores e navegadores.
            </Text>
            <Button type="submit" loading={form.saving}>
              Atualizar
            </Button>
          </Group>
        </FormBody>
      </Box>
    </Section>
  );
}
