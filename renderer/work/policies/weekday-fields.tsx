import { Input, SimpleGrid } from '@mantine/core';
import { useOffers } from '@renderer/stores/access';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { WEEKDAY_NAMES } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { scheduledSeconds, WEEKDAY_FIELDS, type WeekdayField } from '@shared/domain/work-policy';
import type { ComponentProps, ReactNode } from 'react';
import { FROM_MONDAY } from './weekdays';

interface WeekdayFieldsProps {
  /** The hours of a business day, which a blank weekday follows. */
  daily: number | null;
  field: (name: WeekdayField) => Pick<ComponentProps<typeof DurationField>, 'value' | 'onChange'>;
}

export function WeekdayFields({ daily, field }: WeekdayFieldsProps): ReactNode {
  if (!useOffers('weekday-hours')) return null;
  return (
    <div>
      <SimpleGrid cols={{ base: 4, xs: 7 }} spacing="xs">
        {FROM_MONDAY.map((dayOfWeek) => {
          const name = WEEKDAY_FIELDS[dayOfWeek];
          const usual = scheduledSeconds({ daily_seconds: daily }, dayOfWeek);
          return (
            <DurationField
              key={name}
              label={WEEKDAY_NAMES[dayOfWeek]}
              placeholder={usual === null ? '' : formatExactly(usual)}
              {...field(name)}
            />
          );
        })}
      </SimpleGrid>
      <Input.Description mt={6}>
        Preencha só os dias que são diferentes, como um sábado de 4 horas ou uma sexta mais curta.
      </Input.Description>
    </div>
  );
}
