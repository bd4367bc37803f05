import * as v from 'valibot';
import { HOUR } from '../../domain/time';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  cents,
  flag,
  form,
  id,
  idList,
  integer,
  optional,
  optionalId,
  optionalText,
  periodBound,
  text,
} from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { bit, lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { clientMoveCall } from './client-move';

/** `working` marks the statuses in which people usually log hours; pickers list those projects first. */
const projectStatus = v.object({ ...lookup.entries, working: added(BASELINE, bit) });

const projectOption = v.object({
  ...reference.entries,
  code: v.string(),
  status_id: v.number(),
  status: projectStatus,
  /** Null only on the company's own internal project. */
  client_id: nullableNumber,
  client: v.nullable(reference),
});
export type ProjectOption = v.InferOutput<typeof projectOption>;

/** What a project has used so far, in seconds and cents. */
const projectUse = v.object({
  /** Everyone's, billable or not. */
  seconds: v.number(),
  /** Of the budget, rounded down. Null with none. */
  percent: nullableNumber,
  /** What the billable hours are worth. Only for a budget in money, and with `prices.show`. */
  amount: nullableNumber,
  /** Billable time that a budget in money cannot count, for lack of an hourly rate. */
  unpriced_seconds: v.number(),
});

/** The budget that a running activity uses up, in seconds. One in money is given as time at that activity's rate, so that no price leaves. */
export const runningBudget = v.object({
  project_id: v.number(),
  name: v.string(),
  unit: v.picklist(['hours', 'money']),
  quota: v.number(),
  spent: v.number(),
});
export type RunningBudget = v.InferOutput<typeof runningBudget>;

export const project = v.object({
  ...projectOption.entries,
  owner_id: nullableNumber,
  owner: v.nullable(reference),
  teams: v.array(reference),
  contract_id: added('contract-cycles', nullableNumber),
  budget_seconds: added('project-budgets', nullableNumber),
  /** In cents. Null for whoever lacks `prices.show`. */
  budget_amount: added('project-budgets', nullableNumber),
  /** In a list, null unless `with_use` asks for it. */
  use: added('project-budgets', v.nullable(projectUse)),
  ...stamps,
});
export type Project = v.InferOutput<typeof project>;

const MOST_BUDGET_HOURS = 500_000;

export const projectForm = form({
  name: text('Nome é requerido'),
  /** Generated when left blank. */
  code: added(BASELINE, optionalText(30)),
  client_id: id('Cliente é requerido'),
  status_id: id('Status é requerido'),
  owner_id: optionalId(),
  teams: v.optional(idList()),
  /** One of its client's: the contract that its hours count toward. */
  contract_id: added('contract-cycles', optionalId()),
  /** A budget is in time or in cents: giving one clears the other. */
  budget_seconds: added(
    'project-budgets',
    optional(integer('Use um orçamento maior que zero, de até 500.000 horas', 1, MOST_BUDGET_HOURS * HOUR)),
  ),
  budget_amount: added(
    'project-budgets',
    optional(v.pipe(cents(), v.minValue(1, 'Use um orçamento maior que zero, ou deixe em branco'))),
  ),
});

export const projectStatusForm = form({
  status_id: id('Status é requerido'),
  comment: text('Motivo é requerido', 1024),
});

const statusLog = v.object({
  id: v.number(),
  comment: nullableText,
  user: v.nullable(reference),
  status: lookup,
  start_timestamp: v.string(),
});
export type ProjectStatusLog = v.InferOutput<typeof statusLog>;

const usual = crud({
  path: 'projects',
  noun: 'projects',
  access: 'projects',
  record: project,
  form: projectForm,
  query: listQuery(['code', 'name', 'client', 'owner', 'status', 'created_at', 'id'], {
    client_id: optionalId(),
    owner_id: optionalId(),
    status_id: optionalId(),
    start_date: optional(periodBound()),
    end_date: optional(periodBound()),
    /** Lifts the period, which is on the date of creation. */
    all: v.optional(flag()),
    /** Only those in a working status, whenever they were created. */
    active: added('project-budgets', flag()),
    budgeted: added('project-budgets', flag()),
    with_use: added('project-budgets', flag()),
  }),
  picker: projectOption,
  exports: ['xlsx', 'csv'],
});

export const projects = {
  ...usual,
  update: endpoint({
    ...usual.update,
    body: v.partial(form({ ...projectForm.entries, confirmed: confirmedFigures() })),
  }),
  movePreview: endpoint({
    ...clientMoveCall,
    path: 'projects/:id/move-preview',
    summary: "Say what would move with a project to another client. Other people's hours need activities.all",
    access: 'projects.update',
  }),
  statuses: lookupEndpoint(
    'projects/status',
    'project statuses',
    v.object({ ...projectStatus.entries, refuses_hours: added('cancelled-projects', bit) }),
  ),
  changeStatus: endpoint({
    method: 'PATCH',
    path: 'projects/:id/status',
    summary: "Change a project's status, with a reason",
    access: 'projects.update',
    body: projectStatusForm,
    response: project,
  }),
  statusLogs: endpoint({
    method: 'GET',
    path: 'projects/:id/status-logs',
    summary: "List a project's changes of status, newest first",
    access: 'projects.show',
    query: form(pagingFields),
    response: page(statusLog),
  }),
};
