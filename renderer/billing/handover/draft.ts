// The handover as one flat form, whose names are the paths by which the server names a fault.
import { handoverForm, NOTHING_TO_MAKE, type handover } from '@shared/api/billing/handover';
import type { Body } from '@shared/api/core/endpoint';
import { validate } from '@shared/api/core/validate';
import type { Draft, Fault } from '@renderer/ui/form/use-form';
import { addDays, addMonths, isDay, type Day } from '@shared/domain/calendar';

export interface HandoverValues {
  client_id: number | null;
  start_date: Day;
  invoice_email: string | null | undefined;
  sell_products: boolean;
  cancel_sale: boolean;
  contract: boolean;
  'contract.type_id': number | undefined;
  /** Undefined until the person types one. */
  'contract.finish_date': Day | undefined;
  'contract.hours_qty': number;
  'contract.fee': number | null | undefined;
  'contract.overage_rate': number | null | undefined;
  project: boolean;
  'project.name': string;
  'project.budget_seconds': number | undefined;
  'project.hourly_rate': number | null | undefined;
}

type Typed = Draft<HandoverValues>;

/** Until one is typed, it follows the start and the agreed months. */
export function finishOf(
  { start_date, 'contract.finish_date': typed }: Typed,
  months: number | null | undefined,
): Day | null {
  if (typed !== undefined) return typed;
  return months && start_date && isDay(start_date) ? addDays(addMonths(start_date, months), -1) : null;
}

function partOf(values: Typed, part: 'contract' | 'project'): object | undefined {
  const own = Object.entries(values).filter(([name]) => name.startsWith(`${part}.`));
  return values[part]
    ? Object.fromEntries(own.map(([name, value]) => [name.slice(part.length + 1), value as unknown]))
    : undefined;
}

export function readHandover(values: Typed): { body?: Body<typeof handover>; faults: Fault[] } {
  const read = validate(handoverForm, {
    ...values,
    contract: partOf(values, 'contract'),
    project: partOf(values, 'project'),
  });
  const faults = [
    ...(read.ok ? [] : read.errors),
    !values.client_id && { field: 'client_id', message: 'Cliente é requerido' },
    !values.contract && !values.project && { field: 'contract', message: NOTHING_TO_MAKE },
  ];
  return { body: read.ok ? read.value : undefined, faults: faults.filter((fault) => fault !== false) };
}
