import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, flag, form, id, integer, optional, optionalId, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from '../core/replies';

export const SLA = 'sla';

const MOST_MINUTES = 600_000;
const MOST_TARGETS = 100;

export const SOLUTION_BEFORE_RESPONSE = 'O prazo de solução não pode ser menor que o da primeira resposta';
export const NO_TARGETS = 'Informe o prazo de ao menos uma prioridade';

const minutes = optional(integer('Use um prazo de 1 minuto a 10.000 horas', 1, MOST_MINUTES));

const target = v.pipe(
  form({ priority_id: id('Prioridade é requerido'), response_minutes: minutes, solution_minutes: minutes }),
  v.check(
    ({ response_minutes, solution_minutes }) => (response_minutes ?? 0) <= (solution_minutes ?? Infinity),
    SOLUTION_BEFORE_RESPONSE,
  ),
);

export const slaPolicyForm = form({
  name: text('Nome é requerido'),
  is_default: v.optional(flag()),
  always: v.optional(flag()),
  /** The whole list. A priority that is left out has no deadlines. */
  targets: v.pipe(
    v.array(target, NO_TARGETS),
    v.maxLength(MOST_TARGETS, `Informe até ${MOST_TARGETS} prioridades`),
    v.check((all) => all.some((each) => each.response_minutes ?? each.solution_minutes), NO_TARGETS),
    v.check(
      (all) => new Set(all.map(({ priority_id }) => priority_id)).size === all.length,
      'Informe cada prioridade uma só vez',
    ),
  ),
});

export const slaPolicy = v.object({
  ...reference.entries,
  /** It applies where the ticket's contract names no policy. */
  is_default: bit,
  /** It counts round the clock, and not only commercial hours. */
  always: bit,
  targets: v.array(
    v.object({ priority_id: v.number(), response_minutes: nullableNumber, solution_minutes: nullableNumber }),
  ),
  ...stamps,
});
export type SlaPolicy = v.InferOutput<typeof slaPolicy>;

export const slaPolicies = crud({
  path: 'sla-policies',
  noun: 'SLA policies',
  access: 'sla.policies',
  addition: SLA,
  record: slaPolicy,
  form: slaPolicyForm,
  query: listQuery(['name', 'id'], {}),
  picker: reference,
});

/** `paused` says that the solution's clock is stopped. A `met` is null until it is decided. */
export const ticketSla = v.object({
  response_due: nullableText,
  solution_due: nullableText,
  paused: v.boolean(),
  response_met: v.nullable(v.boolean()),
  solution_met: v.nullable(v.boolean()),
});

export const COMPLIANCE_GROUPS = {
  client_priority: 'Cliente e prioridade',
  client: 'Cliente',
  priority: 'Prioridade',
  month: 'Mês',
} as const;
export type ComplianceGroup = keyof typeof COMPLIANCE_GROUPS;

const tally = v.object({ met: v.number(), missed: v.number() });

/** A deadline that is still running is neither met nor missed. */
const compliance = v.object({ tickets: v.number(), response: tally, solution: tally });
export type Compliance = v.InferOutput<typeof compliance>;

/** What the grouping leaves out is null. */
const complianceRow = v.object({
  month: nullableText,
  client: v.nullable(reference),
  priority: v.nullable(reference),
  ...compliance.entries,
});
export type ComplianceRow = v.InferOutput<typeof complianceRow>;

/** The tickets that are not closed, now: all of them, and those of each view of the queue. */
export const backlog = v.object({
  open: v.number(),
  mine: v.number(),
  unassigned: v.number(),
  waiting: v.number(),
  due_soon: v.number(),
  late: v.number(),
});
export type Backlog = v.InferOutput<typeof backlog>;

export const slaReport = endpoint({
  method: 'GET',
  path: 'sla-report',
  summary: "Count the deadlines met and missed by the tickets opened in a period, and today's backlog",
  access: 'tickets.index',
  addition: SLA,
  query: form({
    start_date: day('Data de Início é requerido'),
    end_date: day('Data de Fim é requerido'),
    group: v.optional(
      v.picklist(Object.keys(COMPLIANCE_GROUPS) as ComplianceGroup[], 'Agrupamento inválido'),
      'client_priority',
    ),
    client_id: optionalId(),
    priority_id: optionalId(),
  }),
  exports: ['xlsx', 'csv'],
  response: v.object({ data: v.array(complianceRow), totals: compliance, backlog }),
});
