import { Switch } from '@mantine/core';
import { Section } from '@renderer/ui/record/section';
import type { ReactNode } from 'react';
import { Setting } from '../../../platform/preferences/setting';
import { useAsksTime } from './use-asks-time';

const TITLE = 'Perguntar pelo tempo ao responder';

export default function ReplyPreferences(): ReactNode {
  const [asks, setAsks] = useAsksTime();
  return (
    <Section title="Respostas a tickets">
      <Setting title={TITLE} hint="Antes de enviar uma resposta sem início e fim, e sem timer no ticket.">
        <Switch aria-label={TITLE} checked={asks} onChange={() => setAsks(!asks)} />
      </Setting>
    </Section>
  );
}
