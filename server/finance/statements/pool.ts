import type { StatementMatch } from '@shared/api/finance/statements';
import type { Day } from '@shared/domain/calendar';
import { DAY } from '@shared/domain/time';

export interface Movement {
  date: Day;
  amount: number;
}

export interface Candidate extends StatementMatch {
  due_date: Day;
}

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / (DAY * 1000);

/** A settlement may be typed weeks after the bank paid it, so its due date counts too. */
export const distance = (day: Day, { date, due_date }: Candidate): number =>
  Math.min(Math.abs(daysBetween(day, date)), Math.abs(daysBetween(day, due_date)));

/** Candidates of one sort, by how near they are to a day. Those in `taken` are no longer given. */
export class Pool {
  readonly #candidates: Candidate[];
  readonly #taken: Set<Candidate>;
  readonly #reaches: (day: Day, candidate: Candidate) => boolean;
  readonly #byDay = new Map<Day, Candidate[]>();

  constructor(
    candidates: Candidate[],
    taken: Set<Candidate>,
    reaches: (day: Day, candidate: Candidate) => boolean,
  ) {
    this.#candidates = candidates;
    this.#taken = taken;
    this.#reaches = reaches;
  }

  get left(): Candidate[] {
    return this.#candidates.filter((candidate) => !this.#taken.has(candidate));
  }

  /** Nearest first. */
  near(day: Day, fits: (candidate: Candidate) => boolean = () => true): Candidate[] {
    const sorted =
      this.#byDay.get(day) ??
      this.#candidates
        .filter((candidate) => this.#reaches(day, candidate))
        .map((candidate) => ({ candidate, days: distance(day, candidate) }))
        .toSorted((a, b) => a.days - b.days)
        .map(({ candidate }) => candidate);
    this.#byDay.set(day, sorted);
    return sorted.filter((candidate) => fits(candidate) && !this.#taken.has(candidate));
  }

  /** The rows that reach a candidate, nearest first. */
  rowsNear<Row extends Movement>(candidate: Candidate, byDay: Map<Day, Row[]>): Row[] {
    return [...byDay.keys()]
      .filter((day) => this.#reaches(day, candidate))
      .map((day) => ({ day, days: distance(day, candidate) }))
      .toSorted((a, b) => a.days - b.days)
      .flatMap(({ day }) => byDay.get(day) ?? []);
  }
}
