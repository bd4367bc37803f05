// Whether 03/04 is in April or in March, as the whole file tells it.
import type { DateOrder } from '@shared/domain/import-fields';
import { EITHER_ORDER, readMoment, weekdayIn } from './moments';
import { readPeriod, type PeriodStyle } from './period';
import { RowFault, type Values } from './table';

export class DateOrderEvidence {
  private readonly style: PeriodStyle;
  private readonly proven = new Set<DateOrder>();
  /** Seen in dates with a part above 12, which outweigh what durations suggest. */
  private readonly spelled = new Set<DateOrder>();
  private twoWayDate: string | null = null;
  private readonly yearFirst = { swappable: false, pastTwelve: false };

  constructor(style: PeriodStyle) {
    this.style = style;
  }

  add(cells: Values): void {
    let readsTwoWays = false;
    for (const cell of [cells.start_date, cells.start_time, cells.end_date, cells.end_time, cells.due_date]) {
      if (cell) readsTwoWays = this.addDate(cell) || readsTwoWays;
    }
    if (!readsTwoWays || this.spelled.size > 0) return;
    const weekday = weekdayIn(cells.weekday ?? '') ?? weekdayIn(cells.start_date ?? '');
    if (weekday !== undefined)
      this.prove(
        (style) => new Date(readMoment(cells.start_date ?? '', style)?.day ?? '').getUTCDay() === weekday,
      );
    if (cells.duration && cells.end_date && cells.end_date !== cells.start_date)
      this.prove((style) => !(readPeriod(cells, style) instanceof RowFault));
  }

  private prove(fits: (style: PeriodStyle) => boolean): void {
    const [only, other] = (['dmy', 'mdy'] as const).filter((order) =>
      fits({ ...this.style, order, ownExport: false }),
    );
    if (only && !other) this.proven.add(only);
  }

  private addDate(cell: string): boolean {
    const [date, first, second] = EITHER_ORDER.exec(cell) ?? [];
    if (!date) {
      const [, month, day] = /^\d{4}-(\d\d)-(\d\d)/.exec(cell) ?? [];
      if (Number(day) > 12) this.yearFirst.pastTwelve = true;
      else if (day !== month) this.yearFirst.swappable = true;
      return false;
    }
    const [a, b] = [Number(first), Number(second)];
    if (a > 12 !== b > 12 && Math.max(a, b) <= 31) this.spelled.add(a > 12 ? 'dmy' : 'mdy');
    if (a > 12 || b > 12 || a === b) return false;
    this.twoWayDate ??= date;
    return true;
  }

  /** Excel, opening dates of another country, turns those up to the 12th into the wrong dates and leaves the rest as text. */
  get halfConverted(): boolean {
    return (
      this.spelled.size === 1 && !this.twoWayDate && this.yearFirst.swappable && !this.yearFirst.pastTwelve
    );
  }

  verdict(): { date_order: DateOrder | null; ambiguous_date: string | null } {
    const [order, rival] = this.spelled.size > 0 ? this.spelled : this.proven;
    if (order && !rival) return { date_order: order, ambiguous_date: null };
    if (this.style.ownExport && !rival) return { date_order: 'dmy', ambiguous_date: null };
    return { date_order: null, ambiguous_date: this.twoWayDate };
  }
}
