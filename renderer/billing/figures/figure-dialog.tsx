import { Dialog } from '@renderer/ui/dialog';
import { SectionBox } from '@renderer/ui/record/section';
import type { Line } from '@shared/api/billing/figures';
import { LINE_KINDS, type LineKind } from '@shared/domain/billing/words';
import type { ReactNode } from 'react';
import type { Bill } from './bill';
import { HoursDialog } from './hours';
import { hoursOf, LinesTable } from './lines';
import { TaxesTable } from './taxes';

export type FigureName = LineKind | 'taxes' | 'net';

interface FigureDialogProps {
  bill: Bill;
  figure: FigureName;
  onClose: () => void;
}

/** What is behind one of a bill's totals: its hours, where it has any. */
export function FigureDialog({ bill, figure, onClose }: FigureDialogProps): ReactNode {
  if (figure === 'net') return <HoursDialog bill={bill} title="Todas as horas" onClose={onClose} />;
  const title = figure === 'taxes' ? 'Impostos' : LINE_KINDS[figure];
  const lines: Line[] = bill.lines.filter(({ kind }) => kind === figure);
  const parts = hoursOf(lines);
  if (parts.length > 0) return <HoursDialog bill={bill} title={title} parts={parts} onClose={onClose} />;
  return (
    <Dialog title={`${title} · ${bill.client.name}`} width={600} onClose={onClose}>
      <SectionBox>
        {figure === 'taxes' ? <TaxesTable bill={bill} /> : <LinesTable bill={bill} lines={lines} />}
      </SectionBox>
    </Dialog>
  );
}
