import { Button, SegmentedControl, Stack, useMantineColorScheme } from '@mantine/core';
import { Slot } from '@renderer/routing/slot';
import { useCan } from '@renderer/stores/access';
import { describeConnection, useAppState } from '@renderer/stores/app-state';
import { changeSession } from '@renderer/stores/ask';
import { useTimer } from '@renderer/stores/timer';
import { COLOR_SCHEMES } from '@renderer/ui/color-schemes';
import { confirm } from '@renderer/ui/confirm';
import { Page } from '@renderer/ui/page';
import { Section } from '@renderer/ui/record/section';
import { useAction } from '@renderer/ui/use-action';
import type { ReactNode } from 'react';
import { DesktopSettings } from './desktop-settings';
import { Setting } from './setting';

async function changeServer(): Promise<void> {
  const timerNote = useTimer.getState().running ? ' O timer em andamento continua contando.' : '';
  const question = {
    title: 'Trocar de servidor?',
    detail: `Você sai desta conta, e nenhum dado é apagado.${timerNote}`,
    confirm: 'Trocar',
  };
  if (await confirm(question)) await changeSession('connection:leave');
}

export default function Preferences(): ReactNode {
  const { host, connection } = useAppState();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const hasTimer = useCan('activities.timer');
  const leave = useAction(changeServer);
  return (
    <Page>
      <Stack gap={26} w="100%" maw={828} mx="auto" px="var(--gutter)" py={32}>
        <Section title="Geral">
          <Setting title="Tema">
            <SegmentedControl
              aria-label="Tema"
              size="xs"
              data={COLOR_SCHEMES.map(({ value, label }) => ({ value, label }))}
              value={colorScheme}
              onChange={setColorScheme}
            />
          </Setting>
          {host === 'desktop' && connection && (
            <Setting title="Servidor" hint={describeConnection(connection)}>
              <Button variant="default" onClick={() => leave.run()}>
                Trocar de servidor
              </Button>
            </Setting>
          )}
        </Section>
        <Slot name="preferences.sections" />
        {host === 'desktop' && hasTimer && <DesktopSettings />}
      </Stack>
    </Page>
  );
}
