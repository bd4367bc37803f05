import { Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '../links';

interface StepperProps {
  unit: 'Dia' | 'Semana' | 'Mês' | 'Ano';
  onStep: (step: 1 | -1) => void;
  children: string;
}

export function Stepper({ unit, onStep, children }: StepperProps): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <IconButton
        label={`${unit} anterior`}
        variant="default"
        icon={IconChevronLeft}
        onClick={() => onStep(-1)}
      />
      <Text size="sm" fw={500} className="figures" aria-live="polite">
        {children}
      </Text>
      <IconButton
        label={`${unit} seguinte`}
        variant="default"
        icon={IconChevronRight}
        onClick={() => onStep(1)}
      />
    </Group>
  );
}
