// Each step passes what a request of its own would: access, validation, `prepare` and the check of an edit.
import { accessLevel } from '@shared/api/core/access';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import { writes, type Step } from '@shared/api/platform/writes';
import { forbidden, invalid } from '../../core/refusals';
import { assertUnchanged, readExpected } from '../../http/edit-checks';
import { parseInput } from '../../http/input';
import type { Context, Route } from '../../http/route';

type Request = Context<Endpoint>;
type Preparing = Parameters<NonNullable<Route['prepare']>>[0];

export interface ReadyStep {
  step: Step;
  route: Route;
  prepared: unknown;
}

/** A `prepare` is slow by design, as hashing a password is. */
const MOST_SLOW_STEPS = 5;

const mayBeStep = (endpoint: Endpoint): boolean =>
  isWrite(endpoint) &&
  endpoint.access !== 'public' &&
  !endpoint.upload &&
  !endpoint.secretReply &&
  endpoint.addition !== writes.together.addition;

function routeOf({ routes, actor }: Request, { method, path, links }: Step, position: number): Route {
  const route = routes.find(({ endpoint }) => endpoint.method === method && endpoint.path === path);
  if (!route || !mayBeStep(route.endpoint))
    throw invalid(`steps.${position}.path`, 'Esta chamada não pode ser gravada junto com outras');
  if (Object.values(links).some((source) => source >= position))
    throw invalid(`steps.${position}.links`, 'Um passo só pode usar o registro de um passo anterior');
  if (accessLevel(actor, route.endpoint) !== 'full') throw forbidden();
  return route;
}

function inputOf({ endpoint }: Route, step: Step, idOf: (position: number) => unknown): object {
  const linked = Object.fromEntries(Object.entries(step.links).map(([name, source]) => [name, idOf(source)]));
  const sent = { ...step.params, ...linked };
  const params = [...endpoint.path.matchAll(/(?<=:)\w+/g)].map(([name]) => {
    if (typeof sent[name] !== 'number') throw invalid(name, `Falta o parâmetro ${name}`, 'required');
    return [name, sent[name]] as const;
  });
  return {
    params: Object.fromEntries(params),
    query: parseInput(endpoint.query, {}, false),
    body: parseInput(endpoint.body, { ...step.body, ...linked }, false),
  };
}

export async function prepareSteps(context: Preparing, steps: Step[]): Promise<ReadyStep[]> {
  const routed = steps.map((step, position) => ({ step, route: routeOf(context, step, position) }));
  if (routed.filter(({ route }) => route.prepare).length > MOST_SLOW_STEPS)
    throw invalid('steps', 'Há passos demorados demais para uma só gravação');
  const ready: ReadyStep[] = [];
  for (const { step, route } of routed) {
    // No record has been created yet, so a link holds an id that names none.
    const input = inputOf(route, step, () => LIMITS.id);
    ready.push({ step, route, prepared: await route.prepare?.({ ...context, ...input }) });
  }
  return ready;
}

export async function runSteps(context: Request, ready: ReadyStep[]): Promise<unknown[]> {
  const replies: unknown[] = [];
  for (const { step, route, prepared } of ready) {
    const request = {
      ...context,
      ...inputOf(route, step, (source) => (replies[source] as { id?: number }).id),
    };
    await assertUnchanged(request, route.endpoint, readExpected(route.endpoint, step.body));
    replies.push(await route.handle(request, prepared));
  }
  return replies;
}
