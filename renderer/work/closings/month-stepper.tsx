import { Stepper } from '@renderer/ui/list/stepper';
import { formatMonth, isMonth, shiftMonth, type Month } from '@shared/domain/calendar';
import type { ReactNode } from 'react';

export interface MonthChoice {
  month: Month;
  onMonth: (month: Month) => void;
}

export function MonthStepper({ month, onMonth }: MonthChoice): ReactNode {
  return (
    isMonth(month) && (
      <Stepper unit="Mês" onStep={(step) => onMonth(shiftMonth(month, step))}>
        {formatMonth(month)}
      </Stepper>
    )
  );
}
