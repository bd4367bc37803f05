// What one row of a sheet of hours looks like, before any of its cells is parsed.
import { PUNCH_FIELDS, type ColumnMap, type ImportField } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { cellValue, isFilled, quoted } from './table';

const DAY_OFF =
  /^(folga|feriado|ferias|falta|faltou|atestado|licenca|afastad[oa]|afastamento|abono|abonad[oa]|dsr|descanso|recesso|compensad[oa]|compensacao|ponto facultativo|emenda|ponte|banco de horas|holiday|vacation|day off)\b/;
const NO_WORK = /^(sab(ado)?|dom(ingo)?|fds|fim de semana|x+|f|n\/a)\.?$/;
const SUMMARY =
  /^(sub-?)?(total|totais|soma|saldo|resumo|media|horas? (trabalhad|extra|previst|norma|noturn|falta)|carga hor|banco de horas|dias (uteis|trabalhados)|faltas|atrasos|adicional|valor)/;
/** Begins with a number, or with the name of a weekday or a month before one. */
const LIKE_A_DATE = /^(?:(?!sem|m[eê]s|ano)\p{L}{3}[\p{L}-]*\.?[, -]+)?\d/iu;
const ZERO = /^[0:.,h ]*$/;

const plain = (cell: string): string => fold(cell).trim();

export class SheetRow {
  readonly date: string | null;
  readonly isDated: boolean;
  /** Whether it has anything to work hours out from. */
  readonly hasHours: boolean;
  /** Its clock times, in order. */
  readonly clocks: string[];
  private readonly cells: string[];
  private readonly columns: ColumnMap;
  /** Whatever is written in the columns of clock times and of the duration. */
  private readonly times: string[];
  /** Its times are in its dates, as in "15/09/2026 08:00". */
  private readonly hasMoments: boolean;

  constructor(cells: string[], columns: ColumnMap) {
    this.cells = cells;
    this.columns = columns;
    this.date = this.cell('start_date');
    this.isDated = LIKE_A_DATE.test(this.date ?? '');
    const punches = PUNCH_FIELDS.map((field) => this.cell(field)).filter((text) => text !== null);
    this.clocks = punches.filter((text) => /^\d/.test(text));
    this.times = [...punches, this.cell('duration')].filter((text) => text !== null);
    const end = this.cell('end_date');
    this.hasMoments = (/\d/.test(end ?? '') && end !== this.date) || /\d:\d/.test(this.date ?? '');
    this.hasHours = this.hasMoments || this.times.some((text) => /[1-9#]/.test(text));
  }

  cell(field: ImportField): string | null {
    return cellValue(this.cells[this.columns[field] ?? -1]);
  }

  private get words(): string[] {
    return this.cells.filter(isFilled).map(plain);
  }

  /** It begins with words, and is no day's row. */
  get mayBeTitle(): boolean {
    return !(this.isDated && this.times.length > 0) && !this.hasMoments && !/^\d/.test(this.words[0] ?? '');
  }

  /** Amounts with no date, under a label such as "Saldo" or under none. */
  get isTotal(): boolean {
    if (this.isDated || this.clocks.length > 1) return false;
    const isBare = !this.date && this.hasHours && this.clocks.length === 0;
    return (
      this.words.some((word) => SUMMARY.test(word)) || (isBare && !/\p{L}{2}/u.test(this.words.join(' ')))
    );
  }

  /** Why a day with no hours is skipped. Work that is described but not timed is a slip, and gets no reason. */
  get whyIdle(): string | undefined {
    const isIdle = (text: string): boolean =>
      ZERO.test(text) || NO_WORK.test(plain(text)) || DAY_OFF.test(plain(text));
    if (this.hasMoments || !this.times.every(isIdle)) return undefined;
    const dayOff = this.cells.find((text) => DAY_OFF.test(plain(text)));
    if (dayOff) return `Dia sem trabalho: ${quoted(dayOff.trim())}`;
    return !this.cell('description') || this.words.some((word) => NO_WORK.test(word))
      ? 'Dia sem horas'
      : undefined;
  }

  /** A cell that says only "Férias" or the like, in a row that has a duration and no clock times. */
  get leave(): string | undefined {
    if (this.hasMoments || !this.clocks.every((text) => ZERO.test(text))) return undefined;
    return this.cells
      .find((text) => text.length < 25 && DAY_OFF.exec(plain(text))?.[0] === plain(text))
      ?.trim();
  }
}
