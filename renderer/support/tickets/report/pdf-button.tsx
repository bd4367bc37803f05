import { Button } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { PDF_NEEDS_FILTERS, ticketReport } from '@shared/api/support/ticket-report';
import type { DayRange } from '@shared/domain/calendar';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface PdfButtonProps {
  clientId: number | null | undefined;
  range: DayRange | null | undefined;
}

export function PdfButton({ clientId, range }: PdfButtonProps): ReactNode {
  const { run, running } = useAction(async () => {
    if (!clientId || !range) return notify('error', PDF_NEEDS_FILTERS);
    const query = {
      client_id: clientId,
      start_date: `${range.from} 00:00:00`,
      end_date: `${range.to} 23:59:59`,
    };
    return download(() => call(ticketReport.pdf, { query }));
  });
  return (
    <Button
      variant="default"
      leftSection={<IconFileTypePdf size={15} />}
      loading={running}
      onClick={() => run()}
    >
      Exportar PDF
    </Button>
  );
}
