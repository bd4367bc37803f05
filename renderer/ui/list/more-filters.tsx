import { Button } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface MoreFiltersButtonProps {
  opened: boolean;
  onChange: (opened: boolean) => void;
  /** How many of the filters behind it are set. */
  inUse: number;
}

export function MoreFiltersButton({ opened, onChange, inUse }: MoreFiltersButtonProps): ReactNode {
  const Chevron = opened ? IconChevronUp : IconChevronDown;
  return (
    <Button
      variant="default"
      aria-expanded={opened}
      rightSection={<Chevron size={14} />}
      onClick={() => onChange(!opened)}
    >
      Mais filtros{inUse > 0 && ` (${inUse})`}
    </Button>
  );
}
