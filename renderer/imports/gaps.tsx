// What to do where the file names a record that does not exist, or names none.
import { useCan } from '@renderer/stores/access';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { Section } from '@renderer/ui/record/section';
import type { ImportOutcome } from '@shared/api/imports/outcome';
import { formatCount } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import { ActivityTypePicker } from '../work/activities/types/picker';
import { ProjectPicker } from '../work/projects/picker';
import { UserPicker } from '../people/users/picker';
import classes from './imports.module.css';
import type { Choices } from './use-draft';
import { rowCount } from './words';

const NAMES_SHOWN = 8;

function namesOf(records: { name: string }[]): string {
  const names = records.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const others = records.length - names.length;
  return names.join(', ') + (others > 0 ? ` e mais ${formatCount(others)}` : '');
}

export function MissingRecords({
  outcome,
  settings,
  change,
}: Choices & { outcome: ImportOutcome }): ReactNode {
  const missing = (
    [
      {
        setting: 'create_clients',
        noun: 'clientes',
        records: outcome.unknown_clients,
        allowed: useCan('clients.store'),
      },
      {
        setting: 'create_projects',
        noun: 'projetos',
        records: outcome.unknown_projects,
        allowed: useCan('projects.store'),
      },
    ] as const
  ).filter(({ records }) => records.length > 0);
  if (missing.length === 0) return null;
  return (
    <Section title="Cadastros não encontrados">
      <div className={classes.fields}>
        {missing.map(({ setting, noun, records, allowed }) =>
          allowed ? (
            <CheckField
              key={setting}
              label={`Criar os ${noun} que faltam`}
              description={namesOf(records)}
              value={Boolean(settings[setting])}
              onChange={(create) => change({ [setting]: create ? 1 : 0 })}
            />
          ) : (
            <span key={setting}>
              Peça a quem cadastra {noun} para criar: {namesOf(records)}.
            </span>
          ),
        )}
      </div>
    </Section>
  );
}

export function Defaults({ lacking, settings, change }: Choices & Pick<ImportOutcome, 'lacking'>): ReactNode {
  const asksPerson = useCan('activities.all') && lacking.person > 0;
  if (!asksPerson && lacking.project + lacking.type + lacking.description === 0) return null;
  const picker = (setting: `default_${'user' | 'project' | 'type'}_id`, rows: number) => ({
    clearable: true,
    description: `Vale para ${rowCount(rows)}`,
    value: settings[setting],
    onChange: (id: number | null) => change({ [setting]: id }),
  });
  return (
    <Section title="Onde o arquivo não diz">
      <div className={classes.fields}>
        {asksPerson && (
          <UserPicker
            label="Usuário padrão"
            placeholder="Você"
            {...picker('default_user_id', lacking.person)}
          />
        )}
        {lacking.project > 0 && (
          <ProjectPicker
            label="Projeto padrão"
            placeholder="O projeto interno"
            {...picker('default_project_id', lacking.project)}
          />
        )}
        {lacking.type > 0 && (
          <ActivityTypePicker
            label="Tipo padrão"
            placeholder="O primeiro tipo do projeto"
            {...picker('default_type_id', lacking.type)}
          />
        )}
        {lacking.description > 0 && (
          <TextField
            label="Descrição padrão"
            description={`Vale para ${rowCount(lacking.description)}`}
            value={settings.default_description}
            onChange={(default_description) => change({ default_description })}
          />
        )}
      </div>
    </Section>
  );
}
