import { Button } from '@mantine/core';
import { Section } from '@renderer/ui/record/section';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { Empty } from '@renderer/ui/states';
import { IconArrowMerge } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDraft } from '../conversation/use-reply';
import { ticketScreens } from '../screens';

/** Takes the place of a duplicate's conversation. Someone may have been answering it when it was merged. */
export function Merged({ id, intoId }: { id: number; intoId: number }): ReactNode {
  const [{ text }] = useDraft(id);
  return (
    <>
      <Empty
        icon={IconArrowMerge}
        title={`Este ticket foi unido ao #${intoId}`}
        hint="A conversa continua por lá."
      >
        <Button component={Link} to={ticketScreens.show.to({ id: intoId })}>
          Abrir o ticket #{intoId}
        </Button>
      </Empty>
      {text && (
        <Section title="Seu rascunho, que não foi enviado">
          <RichText padded html={text} />
        </Section>
      )}
    </>
  );
}
