import { Section, SectionNote } from '@renderer/ui/record/section';
import { Notice } from '@renderer/ui/states';
import type { BankRow } from '@shared/api/work/hours-bank';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Figures } from './figures';
import { signed } from './hours';

/** The month's balance, worked out, and the hours that payroll pays apart. */
export function MonthSummary({ row }: { row: BankRow }): ReactNode {
  const { detail, time_over, time_compensed, time_compensable } = row;
  if (!detail) return null;
  // Only in a month closed by release 0.1.0, which counted BH and compensation before the bank's start date.
  const outside = time_compensable - (detail.previous_balance + time_over - time_compensed + detail.entries);
  return (
    <>
      <Section title="Saldo">
        {detail.has_bank || time_compensable !== 0 ? (
          <Figures
            of={{
              'Saldo anterior': detail.previous_balance,
              BH: signed(time_over),
              Compensadas: signed(-time_compensed),
              ...(outside !== 0 && { 'Dias fora do banco': signed(outside) }),
              Lançamentos: signed(detail.entries),
              'Saldo final': time_compensable,
            }}
          />
        ) : (
          <SectionNote>Esta pessoa não tem banco de horas: todo o excedente é HE.</SectionNote>
        )}
      </Section>
      {Boolean(detail.has_bank) && outside !== 0 && (
        <Notice tone="warning" icon={IconAlertTriangle}>
          Este mês foi fechado com horas anteriores ao início do banco, que não entraram no saldo. Um gestor
          as acerta na lista do Banco de Horas.
        </Notice>
      )}
      <Section title="Horas extras e noturnas">
        <Figures
          of={{
            'HE em dia útil': detail.extra_business,
            'HE no sábado': detail.extra_saturday,
            'HE em domingo ou feriado': detail.extra_rest,
            'Total de HE': row.time_extra,
            Noturnas: detail.night,
            ...(detail.night_extra !== undefined && { 'HE noturnas': detail.night_extra }),
          }}
        />
      </Section>
    </>
  );
}
