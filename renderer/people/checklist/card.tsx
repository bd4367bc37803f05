import { Group } from '@mantine/core';
import { Card } from '@renderer/ui/charts/card';
import { NoticeAction } from '@renderer/ui/states';
import type { ReactNode } from 'react';
import { checklistScreens } from './screens';
import { Steps } from './steps';
import { useReminder } from './use-reminder';

export default function ChecklistCard(): ReactNode {
  const reminder = useReminder();
  if (!reminder) return null;
  return (
    <Card title={checklistScreens.checklist.title} size="full" query={reminder.query}>
      {(done) => (
        <>
          <Steps done={done} />
          <Group c="var(--muted)" justify="space-between">
            {reminder.progress}
            <NoticeAction onClick={reminder.hide}>Ocultar</NoticeAction>
          </Group>
        </>
      )}
    </Card>
  );
}
