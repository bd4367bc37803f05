import { Group, Stack } from '@mantine/core';
import { Section } from '@renderer/ui/record/section';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import type { ReactNode } from 'react';

interface MessageProps {
  text: { data: string; subject?: string };
  /** The button of its attachment. */
  children: ReactNode;
}

export function Message({ text, children }: MessageProps): ReactNode {
  return (
    <Stack gap="sm">
      <Section title={text.subject ?? 'Mensagem'}>
        <RichText padded html={text.data} />
      </Section>
      {children && <Group>{children}</Group>}
    </Stack>
  );
}

/** After a lost answer, those who were already mailed get no second copy. Empty when nobody is left. */
export const addressesLeft = (sent = '', wanted = ''): string =>
  [...new Set(wanted.split(',')).difference(new Set(sent.split(',')))].join();
