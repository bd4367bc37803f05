import { refreshBranding } from '@renderer/stores/branding';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { CnpjField } from '@renderer/ui/inputs/masked';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { useWrite } from '@renderer/ui/writing/use-write';
import { addressForm } from '@shared/api/platform/addresses';
import { companies, companyForm, OWN_COMPANY_ID, type Company } from '@shared/api/people/companies';
import { form as formSchema, optional } from '@shared/api/core/fields';
import type { ReactNode } from 'react';
import { addressValues, saveAddressFirst } from '../../platform/addresses/address-form';
import { AddressFields } from '../../platform/addresses/fields';
import { BrandFields, type LogoName } from './brand-fields';
import { uploadLogo } from './logo-field';
import { companyScreens } from './screens';

const fields = { ...companyForm.entries, ...addressForm.entries };

/** The own company starts with no logo, and must be editable without one. */
const schemaFor = (company: Company | undefined) =>
  formSchema({
    ...fields,
    logo_url: company && !company.logo_url ? optional(fields.logo_url) : fields.logo_url,
  });

export default function CompanyForm(): ReactNode {
  const form = useRecordForm({
    api: companies,
    screens: companyScreens,
    schema: schemaFor,
    values: (company) => ({
      name: company?.name,
      title: company?.title ?? null,
      cnpj: company?.cnpj,
      active: company?.active ?? 1,
      primary_color: company?.primary_color ?? null,
      secondary_color: company?.secondary_color ?? null,
      tertiary_color: company?.tertiary_color ?? null,
      logo_url: company?.logo_url ?? null,
      login_logo_url: company?.login_logo_url ?? null,
      menu_logo_url: company?.menu_logo_url ?? null,
      ...addressValues(company?.address),
    }),
    doubts: [
      alreadyListed(companies.list, ['cnpj'], 'Já existe uma empresa com este CNPJ'),
      alreadyListed(companies.list, ['name'], 'Já existe uma empresa com este nome'),
    ],
    prepare: saveAddressFirst,
    onSaved: () => void refreshBranding(),
    messages: { created: 'Empresa Criada', updated: 'Empresa Atualizada' },
    after: { update: 'list' },
  });
  const upload = useWrite(async ({ write }, name: LogoName, file: File) =>
    form.set({ [name]: await uploadLogo(write, file) }),
  );
  return (
    <FormPage form={form} submitDisabled={upload.running}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <TextField label="Título" placeholder="Como aparece na janela e no login" {...form.field('title')} />
      </FieldRow>
      <FieldRow>
        <CnpjField {...form.field('cnpj')} />
        <ActivePicker label="Situação" {...form.field('active')} />
      </FieldRow>
      <BrandFields
        form={form}
        isOwn={form.query.data?.id === OWN_COMPANY_ID}
        uploading={upload.running}
        onFile={upload.run}
      />
      <AddressFields form={form} />
    </FormPage>
  );
}
