import { powerMonitor } from 'electron';
import type { Client } from '@shared/client/client';
import { tryWrite, type Storage } from '@shared/client/ports';
import { untilNextLevel, WARNING_PERCENT } from '@shared/domain/contract-cycle';
import { formatDuration } from '@shared/domain/duration';
import { currentInstant, DAY, MINUTE, type Instant } from '@shared/domain/time';
import { countdownOf, describeLeft, type Countdown } from '@shared/timer/quota';
import type { EventBus } from '../app/events';
import type { MainWindow } from '../window/main-window';
import { notify } from './notify';

const TOLD_KEY = 'toldQuotas';

/** When each notice's cycle ends, after which it can be forgotten. */
type Told = Record<string, Instant>;

/** Tells once per account, contract and cycle that the running timer is past 60% of a quota, and past all of it. */
export function notifyQuotas(client: Client, settings: Storage, window: MainWindow, events: EventBus): void {
  let told = (settings.read(TOLD_KEY) as Told | undefined) ?? {};
  let next: NodeJS.Timeout | undefined;

  function tell(countdown: Countdown): void {
    const { contract_id, from, level, countsUntil, quota, type } = countdown;
    const key = [client.session.account?.key, contract_id, from, level].join(':');
    if (level === 'normal' || key in told) return;
    const current = Object.entries(told).filter(([, until]) => until + DAY > currentInstant());
    told = { ...Object.fromEntries(current), [key]: countsUntil };
    tryWrite(settings, TOLD_KEY, told);
    const [title, detail] =
      level === 'warning'
        ? [`Contrato passou de ${WARNING_PERCENT}% das horas`, describeLeft(countdown, 'minutes')]
        : ['As horas do contrato acabaram', `O ciclo tinha ${formatDuration(quota, 'minutes')}`];
    notify(title, `${countdown.client} · ${type}\n${detail}.`, () => window.show('/timer'));
  }

  function check(): void {
    clearTimeout(next);
    const countdown = countdownOf(client.timer.state, Date.now());
    if (!countdown) return;
    tell(countdown);
    const seconds = untilNextLevel(countdown.spent, countdown.quota);
    // Weight and rounding can bring the next level sooner than the clock would.
    if (seconds !== null) next = setTimeout(check, Math.min(seconds, MINUTE) * 1000);
  }

  events.on('timer:state', check);
  powerMonitor.on('resume', check);
  check();
}
