// What a timesheet says once, above its rows: whose it is, for which client, and of which month.
import { fold } from '@shared/domain/search';
import { monthNumber } from './moments';
import { isFilled } from './table';

const LABELS = {
  person:
    '(?:nome d[oa] )?(?:colaborador|funcion[aá]ri[oa]|empregad[oa]|consultor|profissional|prestador|estagi[aá]ri[oa]|t[eé]cnic[oa]|analista)(?:a| ?\\(a\\))?|nome(?: completo)?|employee|name',
  email: 'e-?mail',
  client: 'cliente',
  project: 'projeto',
};
type Named = keyof typeof LABELS;

export interface Titles extends Partial<Record<Named, string>> {
  year?: number;
  month?: number;
  /** Of a period such as 21/08 to 20/09, which begins in `month`. */
  firstDay?: number;
}

const PATTERNS = Object.entries(LABELS).map(([field, label]) => ({
  field: field as Named,
  alone: new RegExp(`^(?:${label})\\s*:?$`, 'iu'),
  inline: new RegExp(`(?:^|\\s{2}|[-–|] )(?:${label})\\s*:\\s*(.+?)(?=\\s{2}|\\s+(?:[-–|] )?\\S+:|$)`, 'iu'),
}));
const OTHER_LABEL = /:$|^(cargo|funcao|matricula|setor|mes|periodo|cpf|gestor|assinatura|data|dia)$/;
export const MONTH_NAME =
  'janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez';
const PERIOD = /(\d\d?)[/.](\d\d?)(?:[/.](\d{4}))?\s*(?:a|ate|-|–)\s*\d\d?[/.](\d\d?)[/.](\d{4})/;
const NAMED_MONTH = new RegExp(
  `(?<!\\d de |\\d[/-])\\b(${MONTH_NAME})\\.?(?:(?: de |[ /-]+)(20\\d\\d)|[/-](\\d\\d))\\b`,
);
const NUMBERED_MONTH = /(?<![\d/.-])(0?[1-9]|1[0-2])[/.-](20\d\d)\b/;
const MONTH_LABEL = '\\b(?:mes|mes/ano|competencia|referencia|periodo)[: ]+';
const MONTH_AS_DATE = new RegExp(`${MONTH_LABEL}(?:(20\\d\\d)-(\\d\\d)|0?1/(\\d\\d)/(20\\d\\d))`);
const MONTH_ALONE = new RegExp(`${MONTH_LABEL}(${MONTH_NAME}|\\d\\d?(?![\\d/:.-]))\\b`);

export function readMonth(title: string): Titles {
  const text = fold(title).replaceAll(/\s+/g, ' ');
  const [, day, from, fromYear, to, toYear] = PERIOD.exec(text) ?? [];
  if (day) {
    const year = Number(fromYear ?? Number(toYear) - Number(Number(from) > Number(to)));
    return { year, month: Number(from), firstDay: Number(day) };
  }
  const dated = MONTH_AS_DATE.exec(text);
  if (dated)
    return { year: Number(dated[1] ?? dated[4]), month: Number(dated[2] ?? dated[3]), firstDay: undefined };
  const [, name, long, short] =
    NAMED_MONTH.exec(text) ?? NUMBERED_MONTH.exec(text) ?? MONTH_ALONE.exec(text) ?? [];
  const year = long ?? (short && `20${short}`) ?? /\bano[: ]+(20\d\d)\b/.exec(text)?.[1];
  return {
    ...(name && { month: Number(name) || Number(monthNumber(name.slice(0, 3))), firstDay: undefined }),
    ...(year && { year: Number(year) }),
  };
}

/** What a row's own columns of month and year say. */
export function readMonthCells(month: string | null, year: string | null): Titles {
  const digits = /^(?:2\.?0)?(\d\d)$/.exec(year ?? '')?.[1];
  return { ...(month && readMonth(`mes: ${month}`)), ...(digits && { year: 2000 + Number(digits) }) };
}

/** A label's value follows its colon, or is in the next cell. */
export function readTitles(row: string[]): Titles {
  const cells = row
    .filter(isFilled)
    .map((cell) => cell.slice(0, 300).normalize().replaceAll('\u00A0', ' ').trim());
  const titles = readMonth(cells.join(' '));
  for (const [index, cell] of cells.entries()) {
    for (const { field, alone, inline } of PATTERNS) {
      const value = (alone.test(cell) ? cells[index + 1] : inline.exec(cell)?.[1])
        ?.replaceAll('_', ' ')
        .trim();
      const isLabel =
        value && (OTHER_LABEL.test(fold(value)) || PATTERNS.some((other) => other.alone.test(value)));
      if (value && !isLabel && /\p{L}/u.test(value))
        titles[field] =
          field === 'email'
            ? (/\S+@\S+/.exec(cells.slice(index).join(' '))?.[0] ?? value)
            : value.replaceAll(/\s+/g, ' ');
    }
  }
  return titles;
}
