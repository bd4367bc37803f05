import { Button, Code, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useUser } from '@renderer/stores/app-state';
import { ask } from '@renderer/stores/ask';
import { download } from '@renderer/ui/files/download';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import type { ReactNode } from 'react';

export function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }): ReactNode {
  const text = [`Códigos de recuperação do Expediente: ${useUser()?.email}`, '', ...codes, ''].join('\n');
  const save = useAction(() => download(() => ({ name: 'codigos-de-recuperacao.txt', text })));
  const copy = useAction(() =>
    ask('clipboard:write', { text }).then(() => notify('success', 'Códigos copiados')),
  );
  return (
    <Stack gap="md">
      <Text size="sm">
        Guarde estes códigos de recuperação fora do celular. Se você o perder, cada um permite entrar uma vez.
        Eles não serão mostrados de novo.
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing={6} role="list" aria-label="Códigos de recuperação">
        {codes.map((code) => (
          <Code key={code} role="listitem" ta="center" py={4}>
            {code}
          </Code>
        ))}
      </SimpleGrid>
      <Group gap="xs">
        <Button variant="default" onClick={() => copy.run()}>
          Copiar
        </Button>
        <Button variant="default" onClick={() => save.run()}>
          Baixar
        </Button>
        <Button ml="auto" onClick={onKept}>
          Já guardei
        </Button>
      </Group>
    </Stack>
  );
}
