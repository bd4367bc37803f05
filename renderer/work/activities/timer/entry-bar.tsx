import { Button } from '@mantine/core';
import { ask } from '@renderer/stores/ask';
import { useCatalog } from '@renderer/stores/catalog';
import { companyZone } from '@renderer/stores/clock';
import { startTimer, useTimer } from '@renderer/stores/timer';
import { Dot } from '@renderer/ui/badges';
import { FieldRow } from '@renderer/ui/form/form';
import { useForm, type Fault } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { activityForm } from '@shared/api/work/activities';
import { toInstant } from '@shared/domain/time';
import { onlyWork } from '@shared/timer/catalog';
import type { TimerWork } from '@shared/timer/state';
import { IconCheck, IconFolder, IconPlayerPlayFilled, IconTag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { projectColor } from '../../projects/picker';
import { SPAN_DOUBTS } from '../doubts';
import { briefly, overlapDoubt } from '../overlaps';
import { checkSpan, SpanFields } from '../span-fields';
import { namesOf } from './days';
import { DescriptionField } from './description-field';
import classes from './timer.module.css';
import { useWorkOptions } from './use-work-options';

export type Mode = 'auto' | 'manual';

const startForm = v.omit(activityForm, ['timestamp_start', 'timestamp_end']);
const NO_SPAN: Record<'timestamp_start' | 'timestamp_end', string | null> = {
  timestamp_start: null,
  timestamp_end: null,
};

/** Null, and out of sight, until work that is not billable is picked from the suggestions. */
const BILLABLE: { billable: boolean | null } = { billable: null };

const NO_TYPE = { field: 'type_id', message: 'Tipo é requerido' };

async function addFinished(work: TimerWork, start: string, end: string): Promise<void> {
  await ask('timer:add', {
    work,
    start: toInstant(start, companyZone()),
    end: toInstant(end, companyZone()),
  });
  notify('success', 'Atividade Criada');
}

export function EntryBar({ mode, pastWork }: { mode: Mode; pastWork: TimerWork[] }): ReactNode {
  const recent = useTimer((state) => state.recent);
  const known = [...recent, ...pastWork].filter((work) => work.project_id !== null);
  const isManual = mode === 'manual';
  const catalog = useCatalog();
  const usual = known[0] ?? onlyWork(catalog);

  const form = useForm({
    schema: isManual ? activityForm : startForm,
    initial: {
      description: '',
      project_id: usual?.project_id,
      type_id: usual?.type_id,
      ...NO_SPAN,
      ...BILLABLE,
    },
    doubts: isManual ? [...SPAN_DOUBTS, briefly(overlapDoubt())] : [],
    check: (values): (Fault | false)[] => [!type && NO_TYPE, isManual && checkSpan(values)],
    repeats: true,
    submit: (valid): Promise<void> => {
      const { project_id, type_id, description } = valid;
      const work: TimerWork = {
        project_id,
        type_id,
        description,
        names: namesOf(project, type),
        ...(form.values.billable === false && { billable: false }),
      };
      const { timestamp_start: start, timestamp_end: end } = { ...form.values, ...valid };
      return isManual && start && end ? addFinished(work, start, end) : startTimer(work);
    },
  });
  const { projects, project, types } = useWorkOptions(form.values.project_id);
  // A type that the project's status no longer offers counts as none.
  const type = types.rows.find(({ id }) => id === form.values.type_id);

  const chooseProject = (id: number | null): void =>
    form.set({
      project_id: id,
      type_id: known.find((work) => work.project_id === id)?.type_id ?? form.values.type_id,
    });

  return (
    <form className={classes.bar} aria-label="Nova atividade" noValidate onSubmit={form.onSubmit}>
      {/* Enter presses the first button, and so says what is missing while "Iniciar" is disabled. */}
      <button type="submit" hidden />
      <div className={classes.work}>
        <DescriptionField
          {...form.field('description')}
          pastWork={known}
          onResume={({ project_id, type_id, billable }) =>
            form.set({ project_id, type_id, billable: billable ?? null })
          }
        />
        <div className={classes.pickers}>
          <Picker
            label="Projeto"
            inline="bar"
            leftSection={project ? <Dot color={projectColor(project.id)} /> : <IconFolder size={15} />}
            {...projects}
            {...form.field('project_id')}
            onChange={chooseProject}
          />
          <Picker
            label="Tipo"
            inline="bar"
            leftSection={<IconTag size={15} />}
            disabled={!project}
            {...types}
            {...form.field('type_id')}
            value={type?.id}
          />
          {form.values.billable !== null && <CheckField label="Faturável" {...form.field('billable')} />}
        </div>
        {isManual && (
          <div className={classes.span}>
            <FieldRow widths={[2, 2, 1]}>
              <SpanFields start={form.field('timestamp_start')} end={form.field('timestamp_end')} />
            </FieldRow>
          </div>
        )}
      </div>
      <div className={classes.controls} onClickCapture={ignoreSecondClick}>
        {!isManual && <span className={`${classes.clock} figures`}>00:00:00</span>}
        <Button
          type="submit"
          size="md"
          className={classes.go}
          disabled={!type}
          loading={form.saving}
          leftSection={isManual ? <IconCheck size={16} /> : <IconPlayerPlayFilled size={16} />}
        >
          {isManual ? 'Salvar' : 'Iniciar'}
        </Button>
      </div>
    </form>
  );
}
