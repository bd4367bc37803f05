import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import { useAction } from '@renderer/ui/use-action';
import { payroll } from '@shared/api/work/payroll';
import type { Month } from '@shared/domain/calendar';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function StatementButton({ userId, month }: { userId: number; month: Month }): ReactNode {
  const { run, running } = useAction(() =>
    download(() => call(payroll.statement, { query: { user_id: userId, month } })),
  );
  if (!useCan(payroll.statement)) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconFileTypePdf size={15} />}
      loading={running}
      onClick={() => run()}
    >
      Extrato
    </Button>
  );
}
