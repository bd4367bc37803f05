import { hoursReports } from '@shared/api/work/hours-reports';
import type { ReactNode } from 'react';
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
      headers={{ count: 'Atividades', value: 'Total Horas' }}
      typePicker={(filter) => <ActivityTypePicker {...filter} />}
      seesOthers={useSeesOthers()}
    />
  );
}
