import { Button, Group, Text } from '@mantine/core';
import { useOffers } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { SettingsPanel } from '@renderer/ui/form/settings-panel';
import { useForm } from '@renderer/ui/form/use-form';
import { useTrial } from '@renderer/ui/form/use-trial';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { PasswordField, TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { salesforce, salesforceForm, type SalesforceSettingsReply } from '@shared/api/sales/salesforce';
import { useState, type ReactNode } from 'react';
import { StageMap } from './stage-map';

const CURRENCY_OPTIONS = optionsOf({
  BRL: 'Real',
  USD: 'Dólar',
  EUR: 'Euro',
  record: 'A de cada oportunidade',
});

const API = {
  show: salesforce.settings,
  update: salesforce.saveSettings,
  recordIn: (reply: SalesforceSettingsReply) => reply.settings,
};

function SettingsForm({ settings }: SalesforceSettingsReply): ReactNode {
  const [stagesInUse, setStagesInUse] = useState<string[]>([]);
  const hasCpf = useOffers(salesforceForm.entries.cpf_field);
  const form = useForm({
    schema: salesforceForm,
    initial: {
      url: settings?.url ?? '',
      client_id: settings?.client_id ?? '',
      client_secret: '',
      cnpj_field: settings?.cnpj_field ?? '',
      cpf_field: settings?.cpf_field ?? '',
      currency: settings?.currency ?? 'BRL',
      stages: settings?.stages ?? [],
    },
    repeats: true,
    record: settings,
    submit: (body, { save, record }) => save(API, body, { record }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  const trial = useTrial(form.dirty);
  const test = useAction(() =>
    trial.run(async () => {
      const { message, stages } = await call(salesforce.test, {});
      setStagesInUse(stages);
      return { message };
    }),
  );
  const mapped = settings?.stages.map(({ stage }) => stage) ?? [];
  const untestable = form.dirty || !settings;

  return (
    <SettingsPanel form={form}>
      <FieldGroup title="Conexão">
        <TextField label="Endereço" placeholder="https://empresa.my.salesforce.com" {...form.field('url')} />
        <FieldRow>
          <TextField label="Chave do consumidor" {...form.field('client_id')} />
          <PasswordField
            label="Segredo do consumidor"
            autoComplete="new-password"
            placeholder={settings ? 'Em branco mantém o segredo salvo' : undefined}
            {...form.field('client_secret')}
          />
        </FieldRow>
      </FieldGroup>
      <FieldGroup title="Dados">
        <FieldRow>
          <TextField
            label="Campo do CNPJ na conta"
            placeholder="Como CNPJ__c"
            {...form.field('cnpj_field')}
          />
          {hasCpf && (
            <TextField
              label="Campo do CPF na conta pessoal"
              placeholder="Se for outro, como CPF__pc"
              {...form.field('cpf_field')}
            />
          )}
          <Picker label="Moeda dos valores" options={CURRENCY_OPTIONS} {...form.field('currency')} />
        </FieldRow>
      </FieldGroup>
      <Group gap="xs">
        <Button variant="default" loading={test.running} disabled={untestable} onClick={() => test.run()}>
          Testar conexão
        </Button>
        <Text c="dimmed" size="xs">
          {untestable && 'Salve para poder testar.'}
        </Text>
      </Group>
      {!untestable && trial.report}
      <StageMap names={[...new Set([...stagesInUse, ...mapped])].toSorted()} {...form.field('stages')} />
    </SettingsPanel>
  );
}

export default function SalesforceSettings(): ReactNode {
  const query = useQuery(salesforce.settings, {});
  return <Page>{query.data ? <SettingsForm {...query.data} /> : <Pending query={query} />}</Page>;
}
