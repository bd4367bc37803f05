import type { MonthClosing } from '@shared/api/work/month-closings';
import { counted } from '@shared/domain/counts';

const countDays = ({ length }: unknown[], what: string): string | false =>
  length > 0 && `${counted(length, 'dia', 'dias')} ${what}`;

/** What a manager should look at before approving. None of it stops the closing. */
export const describeProblems = (closing: MonthClosing): string[] =>
  [
    countDays(closing.missing_days, 'sem horas'),
    countDays(closing.overlap_days, 'com sobreposição'),
    countDays(closing.long_days ?? [], 'com mais de 10 h'),
    countDays(closing.short_rests ?? [], 'com descanso menor que 11 h'),
    closing.changed_since_submitted && 'Horas alteradas depois do envio',
  ].filter((problem) => problem !== false);
