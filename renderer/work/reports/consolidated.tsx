import { useOffers } from '@renderer/stores/access';
import { BILLABLE_HOURS } from '@shared/api/work/activities';
import { hoursReports } from '@shared/api/work/hours-reports';
import type { ReactNode } from 'react';
import { BillablePicker } from '../activities/billable-picker';
import { activityScreens } from '../activities/screens';
import { useSeesOthers } from '../activities/sees-others';
import { ActivityTypePicker } from '../activities/types/picker';
import { ConsolidatedReport } from './consolidated-report';
import { toGroupRow } from './figures';

export default function ConsolidatedHours(): ReactNode {
  return (
    <ConsolidatedReport
      name="hours-report"
      endpoint={hoursReports.consolidated}
      toRow={toGroupRow}
      list={activityScreens.list}
      measure="duration"
      headers={{
        count: 'Atividades',
        value: 'Total Horas',
        part: useOffers(BILLABLE_HOURS) ? 'Horas Faturáveis' : undefined,
      }}
      typePicker={(filter) => <ActivityTypePicker {...filter} />}
      billablePicker={(filter) => <BillablePicker {...filter} />}
      seesOthers={useSeesOthers()}
    />
  );
}
