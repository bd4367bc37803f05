import { today } from '@renderer/stores/clock';
import { useQuery, type QueryState } from '@renderer/stores/queries';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useForm } from '@renderer/ui/form/use-form';
import { MonthField } from '@renderer/ui/inputs/dates';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { notifyAndLeave } from '@renderer/ui/notify';
import { billingSettings, billingSettingsForm, type BillingSettings } from '@shared/api/billing/settings';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { TAX_REGIMES, type TaxRegime } from '@shared/domain/billing/words';
import { monthOf } from '@shared/domain/calendar';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as v from 'valibot';
import { AccountPicker } from '../../finance/accounts/picker';
import { CategoryPicker } from '../../finance/categories/picker';
import { useOnlyAccount } from '../../finance/transactions/only-account';
import { billingScreens } from '../screens';
import { standIn, UsualProfiles, useProfiles } from './profiles';

const schema = v.object({ ...billingSettingsForm.entries, tax_profile_id: v.nullable(v.number()) });

export default function BillingSettingsForm(): ReactNode {
  const query: QueryState<BillingSettings> = useQuery(billingSettings.show, {});
  const settings = query.data;
  const isFirst = !settings?.starts_on;
  const navigate = useNavigate();
  const leave = (): void => void navigate(billingScreens.month.to());
  // The usual profiles are offered on choosing a regime, so that one that was removed does not come back.
  const [newRegime, setNewRegime] = useState<TaxRegime | null>(null);
  const { missing, options, isReady } = useProfiles(newRegime);
  const onlyAccount = useOnlyAccount();
  const form = useForm({
    schema,
    record: settings,
    initial: {
      starts_on: settings?.starts_on ?? monthOf(today()),
      account_id: settings?.account_id ?? onlyAccount,
      category_id: settings?.category_id ?? null,
      pix_key: settings?.pix_key ?? '',
      pix_city: settings?.pix_city ?? '',
      regime: settings?.regime ?? null,
      tax_profile_id: settings?.tax_profile_id ?? null,
    },
    check: ({ regime, tax_profile_id }) => [
      isFirst && !regime && { field: 'regime', message: 'Escolha o regime da empresa' },
      newRegime === 'regular' &&
        !tax_profile_id && { field: 'tax_profile_id', message: 'Escolha o perfil da maioria dos clientes' },
    ],
    submit: (valid, { together, write, save, record }) =>
      together(async () => {
        const body = { ...valid };
        for (const [index, profile] of missing.entries()) {
          const { id } = await write(taxProfiles.create, { body: profile }, { step: profile.name });
          if (valid.tax_profile_id === standIn(index)) body.tax_profile_id = id;
        }
        await (isFirst ? write(billingSettings.update, { body }) : save(billingSettings, body, { record }));
      }),
    onSaved: () => {
      notifyAndLeave('Faturamento configurado');
      leave();
    },
  });

  function chooseRegime(regime: TaxRegime | null): void {
    setNewRegime(regime);
    form.set({ regime, tax_profile_id: null });
  }
  return (
    <FormPage
      form={{ ...form, editing: true, query, cancel: leave }}
      submitLabel="Salvar"
      submitDisabled={!isReady}
    >
      <MonthField
        label="Primeiro mês faturado aqui"
        description={
          settings?.has_invoices
            ? 'Não muda enquanto houver faturas emitidas.'
            : 'O que veio antes conta como já cobrado.'
        }
        disabled={settings?.has_invoices}
        maw={328}
        {...form.field('starts_on')}
      />
      <FieldRow>
        <AccountPicker label="Conta que recebe" {...form.field('account_id')} />
        <CategoryPicker
          label="Categoria da receita"
          clearable
          placeholder="Opcional"
          {...form.field('category_id')}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          label="Chave Pix"
          placeholder="Em branco, a fatura sai sem Pix"
          {...form.field('pix_key')}
        />
        <TextField label="Cidade do Pix" {...form.field('pix_city')} />
      </FieldRow>
      <FieldGroup title="Impostos">
        <FieldRow>
          <Picker<TaxRegime>
            label="Regime da empresa"
            options={optionsOf(TAX_REGIMES)}
            {...form.field('regime')}
            onChange={chooseRegime}
          />
          <Picker
            label="Perfil padrão"
            clearable
            placeholder="Nenhum imposto"
            options={options}
            {...form.field('tax_profile_id')}
          />
        </FieldRow>
        <UsualProfiles profiles={missing} />
      </FieldGroup>
    </FormPage>
  );
}
