import { quoted } from './table';
import type { Inspection } from './types';

export interface Question {
  /** The setting that answers it. */
  setting: 'columns' | 'ignored_columns' | 'month' | 'date_order';
  text: string;
}

/** The first thing that the user must tell before any row can be read. */
export function openQuestion({
  missing,
  unplaced,
  incomplete_date,
  ambiguous_date,
}: Inspection): Question | null {
  if (missing.length > 0) return { setting: 'columns', text: `Faltam colunas: ${missing.join(', ')}.` };
  if (unplaced.length > 0) {
    const names = unplaced.map(({ column, header }) => `${column + 1} (${quoted(header)})`).join(', ');
    return {
      setting: 'ignored_columns',
      text: `Há horários em colunas não reconhecidas: ${names}. Diga o que são, ou ignore-as.`,
    };
  }
  if (incomplete_date)
    return {
      setting: 'month',
      text: `A data ${quoted(incomplete_date)} está incompleta. Informe o mês em que a planilha começa.`,
    };
  return ambiguous_date
    ? {
        setting: 'date_order',
        text: `A data ${ambiguous_date} pode ser dia/mês ou mês/dia. Escolha a ordem.`,
      }
    : null;
}
