import { Stack } from '@mantine/core';
import { Slot } from '@renderer/routing/slot';
import { useUser } from '@renderer/stores/app-state';
import { Page } from '@renderer/ui/page';
import { Fact, Facts } from '@renderer/ui/record/record-page';
import type { ReactNode } from 'react';
import { PasswordChange } from './password-change';

export default function Profile(): ReactNode {
  const user = useUser();
  return (
    <Page>
      <Stack gap={26} w="100%" maw={828} mx="auto" px="var(--gutter)" py={32}>
        <Facts>
          <Fact label="Nome">{user?.name}</Fact>
          <Fact label="E-mail">{user?.email}</Fact>
          <Fact label="Perfil">{user?.role?.name}</Fact>
        </Facts>
        <PasswordChange />
        <Slot name="profile.panels" />
      </Stack>
    </Page>
  );
}
