import { Input } from '@mantine/core';
import { StatusBadge } from '@renderer/ui/badges';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { DurationField } from '@renderer/ui/inputs/numbers';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { usePrinter } from '@renderer/ui/writing/field-names';
import { SOLUTION_BEFORE_RESPONSE } from '@shared/api/support/sla';
import { tickets } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { CLOCKS, type Clock, type SlaTarget } from '@shared/domain/sla';
import { MINUTE } from '@shared/domain/time';
import { Fragment, type ReactNode } from 'react';
import classes from './sla.module.css';
import { TARGET_NAMES } from './terms';

const secondsOf = (target: SlaTarget, clock: Clock): number | null => {
  const minutes = target[`${clock}_minutes`];
  return minutes === null ? null : minutes * MINUTE;
};

function printTarget(target: SlaTarget): string {
  const times = CLOCKS.map((clock) => secondsOf(target, clock));
  return times
    .map((seconds) => (seconds === null ? 'sem prazo' : formatDuration(seconds, 'minutes')))
    .join(' e ');
}

/** A row for each priority. Its value lists, by id as the server does, those that have a deadline. */
export function TargetsField({ id, value, onChange, error }: FieldProps<SlaTarget[]>): ReactNode {
  const { rows: priorities } = useOptions(tickets.priorities, {}, lookupOption);
  const targetOf = (priority_id: number, targets = value): SlaTarget =>
    targets?.find((target) => target.priority_id === priority_id) ?? {
      priority_id,
      response_minutes: null,
      solution_minutes: null,
    };
  usePrinter(id, (targets: SlaTarget[]) =>
    priorities
      .map((priority) => `${priority.name}: ${printTarget(targetOf(priority.id, targets))}`)
      .join('; '),
  );

  function change(target: SlaTarget, clock: Clock, seconds: number | null): void {
    const changed = {
      ...target,
      [`${clock}_minutes`]: seconds === null ? null : Math.round(seconds / MINUTE),
    };
    const all = [...(value ?? []).filter(({ priority_id }) => priority_id !== target.priority_id), changed];
    const set = all.filter((each) => (each.response_minutes ?? each.solution_minutes) !== null);
    onChange(set.toSorted((a, b) => a.priority_id - b.priority_id));
  }

  return (
    <Input.Wrapper
      id={id}
      label="Prazos"
      labelElement="div"
      description="Em horas, desde a abertura do ticket: 8, 1:30 ou 45min. Em branco, não há prazo."
      error={error}
    >
      <div className={classes.targets}>
        <span>Prioridade</span>
        {CLOCKS.map((clock) => (
          <span key={clock}>{TARGET_NAMES[clock]}</span>
        ))}
        {priorities.map((priority) => {
          const target = targetOf(priority.id);
          const isReversed = (target.response_minutes ?? 0) > (target.solution_minutes ?? Infinity);
          return (
            <Fragment key={priority.id}>
              <div>
                <StatusBadge status={priority} />
              </div>
              {CLOCKS.map((clock) => (
                <DurationField
                  key={clock}
                  id={`${id}-${priority.id}-${clock}`}
                  aria-label={`${TARGET_NAMES[clock]}, prioridade ${priority.name}`}
                  placeholder="Sem prazo"
                  value={secondsOf(target, clock)}
                  onChange={(seconds) => change(target, clock, seconds)}
                  error={clock === 'solution' && isReversed ? SOLUTION_BEFORE_RESPONSE : undefined}
                />
              ))}
            </Fragment>
          );
        })}
      </div>
    </Input.Wrapper>
  );
}
