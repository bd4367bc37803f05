import { powerMonitor } from 'electron';
import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import { quotaLevel, untilNextLevel, WARNING_PERCENT, type QuotaUse } from '@shared/domain/contract-cycle';
import { formatDuration } from '@shared/domain/duration';
import { currentInstant, DAY, MINUTE, type Instant } from '@shared/domain/time';
import { budgetOf, describeBudget, type BudgetCountdown } from '@shared/timer/budget';
import { countdownOf, describeLeft, type Countdown } from '@shared/timer/quota';
import type { EventBus } from '../app/events';
import type { MainWindow } from '../window/main-window';
import { notify } from './notify';

const TOLD_KEY = 'toldQuotas';
const BUDGET_REMEMBERED_DAYS = 365;

/** When each notice can be forgotten. */
type Told = Record<string, Instant>;

/** Something that the running timer uses up, with the notice for its present level. */
interface Limit extends QuotaUse {
  key: string;
  until: Instant;
  title: string;
  body: string;
}

function contractLimit(countdown: Countdown): Limit {
  const { contract_id, from, level, countsUntil: until, quota, spent, client, type } = countdown;
  const [title, detail] =
    level === 'warning'
      ? [`Contrato passou de ${WARNING_PERCENT}% das horas`, describeLeft(countdown, 'minutes')]
      : ['As horas do contrato acabaram', `O ciclo tinha ${formatDuration(quota, 'minutes')}`];
  return {
    key: `${contract_id}:${from}`,
    until,
    quota,
    spent,
    title,
    body: `${client} · ${type}\n${detail}.`,
  };
}

function projectLimit(budget: BudgetCountdown): Limit {
  const { project_id, name, level, quota, spent } = budget;
  return {
    key: `project:${project_id}:${quota}`,
    until: currentInstant() + BUDGET_REMEMBERED_DAYS * DAY,
    quota,
    spent,
    title:
      level === 'warning'
        ? `Projeto passou de ${WARNING_PERCENT}% do orçamento`
        : 'O orçamento do projeto acabou',
    body: `${name}\n${describeBudget(budget, 'minutes')}.`,
  };
}

/** Tells an account once that the running timer is past 60% of a cycle's quota or of a project's budget, and past all of it. */
export function notifyQuotas(client: Client, settings: Storage, window: MainWindow, events: EventBus): void {
  let told = (settings.read(TOLD_KEY) as Told | undefined) ?? {};
  let next: NodeJS.Timeout | undefined;

  function tell(limit: Limit): void {
    const level = quotaLevel(limit.spent, limit.quota);
    const key = [client.session.account?.key, limit.key, level].join(':');
    if (level === 'normal' || key in told) return;
    const current = Object.entries(told).filter(([, until]) => until + DAY > currentInstant());
    told = { ...Object.fromEntries(current), [key]: limit.until };
    tryWrite(settings, TOLD_KEY, told);
    notify(limit.title, limit.body, () => window.show('/timer'));
  }

  function check(): void {
    clearTimeout(next);
    const { state } = client.timer;
    const [countdown, budget] = [countdownOf(state, Date.now()), budgetOf(state, Date.now())];
    const limits = [countdown && contractLimit(countdown), budget && projectLimit(budget)].filter(
      (limit) => limit !== null,
    );
    for (const limit of limits) tell(limit);
    const waits = limits.flatMap(({ spent, quota }) => untilNextLevel(spent, quota) ?? []);
    // Weight and rounding can bring the next level sooner than the clock would.
    if (waits.length > 0) next = setTimeout(check, Math.min(...waits, MINUTE) * 1000);
  }

  events.on('timer:state', check);
  powerMonitor.on('resume', check);
  check();
}
