import { expect, test } from 'vitest';
import type { AppState } from '@shared/ipc';
import type { Catalog } from '@shared/timer/catalog';
import { IDLE_TIMER, unclassifiedWork, type TimerWork } from '@shared/timer/state';
import { suggest } from './suggestions';

const OURS = {
  capabilities: { features: ['unclassified-hours'] },
  user: { role_permissions: ['activities.update'] },
} as AppState;

const catalog = {
  projects: [{ id: 1, name: 'Portal', code: 'P12', status_id: 1, client: null }],
  types: [{ id: 3, name: 'Testes', status_id: 1 }],
} as Catalog;

const ticket: TimerWork = { ...unclassifiedWork('Portal lento'), ticket_id: 12, type_id: 10 };

const shown = (typed: string, tickets: TimerWork[] = [], recent: TimerWork[] = [], app = OURS) =>
  suggest(typed, { app, catalog, timer: { ...IDLE_TIMER, recent } }, tickets).map(
    ({ kind, work }) => `${kind} ${work.ticket_id ?? work.project_id} ${work.description}`,
  );

test('new text starts with no project, or on one where the server takes no other', () => {
  expect(shown(' Ligação ')).toEqual(['new null Ligação']);
  expect(shown('Ligação', [], [], { ...OURS, capabilities: null })).toEqual(['new 1 Ligação']);
});

test('tickets found by words arrive below what was on screen, and the one with that number above', () => {
  expect(shown('portal', [ticket])).toEqual([...shown('portal'), 'ticket 12 Portal lento']);
  expect(shown('12', [ticket])).toEqual(['ticket 12 Portal lento', 'project 1 ', 'new null 12']);
});

test('nothing is offered twice', () => {
  expect(shown('#12', [ticket], [ticket])).toEqual(['ticket 12 Portal lento', 'new null #12']);
  expect(shown('Ligação', [], [unclassifiedWork('Ligação')])).toEqual(['past null Ligação']);
});
