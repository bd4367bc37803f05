// Completes the dates of a sheet that gives only "15" or "15/09", from the month in its title or the one chosen.
import { formatDay, shiftMonth, type Month } from '@shared/domain/calendar';
import { fold } from '@shared/domain/search';
import { monthNumber, weekdayIn } from './moments';
import { quoted, RowFault } from './table';
import type { Titles } from './titles';

const WEEKDAY = '(?:seg|ter|qua|qui|sex|sab|dom)[a-z-]*\\.?';
const PARTIAL = new RegExp(
  `^(?:${WEEKDAY}[, -]*)?(\\d\\d?)[ºo]?(?:[/.-](\\d\\d?)|(?: de |[/ -])(?!${WEEKDAY})([a-z]{3})[a-z]*\\.?)?(?:[, (/-]*${WEEKDAY}\\)?)?$`,
);
/** A day this far below the one above it is in another month. */
const TURN = 15;

const two = (number: number | string): string => String(number).padStart(2, '0');

/** The month of that number which is closest to `from`. Both `from` and the result are counted from year 0. */
const nearestMonth = (month: number, from: number): number => from + ((month - (from % 12) + 18) % 12) - 6;

export const isPartialDate = (cell: string): boolean => cell.length < 30 && PARTIAL.test(fold(cell));

export class SheetDays {
  /** A date that neither the titles nor the user have completed. */
  incomplete: string | null = null;
  private readonly chosen: Month | undefined;
  /** The first title's month, counted from year 0. Later titles move the chosen month as far as they differ from it. */
  private firstTitled: number | undefined;
  private lastTitled: number | undefined;
  /** The first and the latest day, or month, since the last title. */
  private first: number | undefined;
  private previous = 0;
  private hasTurned = false;

  constructor(chosen: Month | undefined) {
    this.chosen = chosen;
  }

  /** The days start over, as under another person's name. */
  restart(): void {
    [this.first, this.previous, this.hasTurned] = [undefined, 0, false];
  }

  /** `cell` is a partial date, and `beside` is what the row's month and year columns say. */
  complete(cell: string, weekday: string, titles: Titles, beside: Titles): string | RowFault {
    const [, date = '', number, name] = PARTIAL.exec(fold(cell)) ?? [];
    const own = number ?? (name && monthNumber(name)) ?? beside.month;
    const month = own
      ? this.withYear(Number(own), titles, beside.year)
      : this.monthOf(Number(date), { ...titles, ...beside });
    if (month instanceof RowFault) return month;
    if (!month) {
      this.incomplete ??= cell;
      return new RowFault(`Falta o mês ou o ano da data ${quoted(cell)}`);
    }
    const day = `${month}-${two(date)}`;
    const said = weekdayIn(weekday) ?? weekdayIn(cell);
    return said === undefined || said === new Date(day).getUTCDay()
      ? day
      : new RowFault(`O dia da semana não confere com ${formatDay(day)}. Confira o mês da planilha`);
  }

  private start({ year, month }: Titles): Month | undefined {
    const { chosen } = this;
    if (!month) return chosen;
    if (!chosen) return year ? `${year}-${two(month)}` : undefined;
    const from = this.lastTitled ?? Number(chosen.slice(0, 4)) * 12 + Number(chosen.slice(5));
    this.lastTitled = year ? year * 12 + month : nearestMonth(month, from);
    this.firstTitled ??= this.lastTitled;
    return shiftMonth(chosen, this.lastTitled - this.firstTitled);
  }

  private withYear(own: number, titles: Titles, ownYear?: number): Month | undefined {
    if (ownYear) return `${ownYear}-${two(own)}`;
    const [year, month] = this.start(titles)?.split('-').map(Number) ?? [titles.year];
    if (!year) return undefined;
    this.first ??= own;
    // December may open January's sheet, and a sheet may run on into the next year.
    const began = year - Number(this.first === 12 && month === 1);
    return `${began + Number(this.first - own > 6)}-${two(own)}`;
  }

  private monthOf(date: number, titles: Titles): Month | RowFault | undefined {
    const start = this.start(titles);
    if (!start) return undefined;
    if (titles.firstDay) return shiftMonth(start, Number(date < titles.firstDay));
    this.first ??= date;
    this.hasTurned ||= this.previous - date > TURN;
    this.previous = date;
    if (!this.hasTurned) return start;
    if (date >= this.first)
      return new RowFault('Os dias recomeçam sem dizer de que mês são. Escreva a data completa');
    // From the 21st to the 20th, a title may name either of the two months.
    return this.chosen && shiftMonth(start, 1);
  }
}
