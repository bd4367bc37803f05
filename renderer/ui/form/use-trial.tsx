import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../stores/ask';

interface Trial {
  run: (attempt: () => Promise<{ message: string }>) => Promise<void>;
  report: ReactNode;
}

/** A test of saved settings. Its outcome stays on screen, since a failure takes a while to read and mend. */
export function useTrial(unsaved: boolean): Trial {
  const [outcome, setOutcome] = useState<{ passed: boolean; message: string } | null>(null);
  if (unsaved && outcome) setOutcome(null);
  return {
    async run(attempt) {
      setOutcome(null);
      try {
        setOutcome({ passed: true, ...(await attempt()) });
      } catch (error) {
        setOutcome({ passed: false, message: failureOf(error).message });
      }
    },
    report: unsaved ? (
      <Text c="dimmed" size="xs">
        Salve as alterações para testá-las.
      </Text>
    ) : (
      outcome && (
        <Alert
          color={outcome.passed ? 'green' : 'red'}
          icon={outcome.passed ? <IconCircleCheck /> : <IconAlertTriangle />}
        >
          {outcome.message}
        </Alert>
      )
    ),
  };
}
