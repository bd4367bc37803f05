import { SimpleGrid, Text } from '@mantine/core';
import { FieldGroup } from '@renderer/ui/form/form';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { opportunities } from '@shared/api/sales/opportunities';
import type { ReactNode } from 'react';

interface StageMapProps extends FieldProps<{ stage: string; status_id: number }[]> {
  names: string[];
}

export function StageMap({ names, value, onChange }: StageMapProps): ReactNode {
  const map = value ?? [];
  const choose = (stage: string, status_id: number | null): void =>
    onChange([...map.filter((entry) => entry.stage !== stage), ...(status_id ? [{ stage, status_id }] : [])]);
  return (
    <FieldGroup title="Status de cada fase">
      <Text c="dimmed" size="xs">
        Teste a conexão para listar as fases em uso. No automático, vale o status de mesmo nome; sem ele, o de
        ganho, o de perda ou o inicial.
      </Text>
      {names.length > 0 && (
        <SimpleGrid cols={3}>
          {names.map((stage) => (
            <LookupPicker
              key={stage}
              endpoint={opportunities.statuses}
              label={stage}
              placeholder="Automático"
              clearable
              value={map.find((entry) => entry.stage === stage)?.status_id ?? null}
              onChange={(status_id: number | null) => choose(stage, status_id)}
            />
          ))}
        </SimpleGrid>
      )}
    </FieldGroup>
  );
}
