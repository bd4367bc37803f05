import { expect, test } from 'vitest';
import { audit } from '@shared/api/platform/audit';
import { projects } from '@shared/api/work/projects';
import { HOUR } from '@shared/domain/time';
import { createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const manager = await server.signedIn('manager');
const planner = await server.signedIn(['projects.index', 'projects.update', 'audit.index']);

test('a budget is in hours or in money, and one replaces the other', async () => {
  const params = await createProject(manager, { budget_seconds: 40 * HOUR });
  expect(params).toMatchObject({ budget_seconds: 40 * HOUR, budget_amount: null });
  const change = (body: object) => manager.call(projects.update, { params, body });
  expect(await change({ budget_amount: 900_000 })).toMatchObject({
    budget_seconds: null,
    budget_amount: 900_000,
  });
  expect(await change({ name: 'Outro nome' })).toMatchObject({ budget_amount: 900_000 });
  expect(await change({ budget_amount: null })).toMatchObject({ budget_seconds: null, budget_amount: null });

  const faultsOf = (body: object) => manager.faults(projects.update, { params, body });
  expect(await faultsOf({ budget_seconds: HOUR, budget_amount: 100 })).toEqual({
    budget_amount: 'Informe o orçamento em horas ou em reais, e não nos dois',
  });
  expect(Object.keys(await faultsOf({ budget_seconds: 0, budget_amount: 0 }))).toEqual([
    'budget_seconds',
    'budget_amount',
  ]);
});

test('a budget in money is neither shown to, nor changed by, someone who may not see prices', async () => {
  const params = await createProject(manager, { budget_amount: 7_654_321 });
  const seen = [
    await planner.call(projects.show, { params }),
    await planner.call(projects.list),
    await planner.call(projects.update, { params, body: { budget_seconds: null, budget_amount: null } }),
    await planner.call(audit.list),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/7654321|76\.543/);
  for (const body of [{ budget_amount: 100 }, { budget_seconds: HOUR }])
    expect(Object.values(await planner.faults(projects.update, { params, body }))).toEqual([
      'Só quem vê preços pode definir ou trocar um orçamento em reais',
    ]);
  expect(await manager.call(projects.show, { params })).toMatchObject({ budget_amount: 7_654_321 });
});
