import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormBody } from './form';
import { useLeaveGuard } from './form-page';
import type { FormControl } from './use-form';

/** The column of a screen of settings. */
export function SettingsBody({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack gap={26} w="100%" maw={720} mx="auto" px="var(--gutter)" py={28}>
      {children}
    </Stack>
  );
}

/** A screen that is only a few settings, and stays open once they are saved. */
export function SettingsPanel({ form, children }: { form: FormControl; children: ReactNode }): ReactNode {
  useLeaveGuard(form);
  return (
    <SettingsBody>
      <FormBody form={form}>
        {children}
        <Group justify="flex-end">
          <Button type="submit" loading={form.saving}>
            Salvar
          </Button>
        </Group>
      </FormBody>
    </SettingsBody>
  );
}
