import { useOffers } from '@renderer/stores/access';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { roleForm, roles } from '@shared/api/people/roles';
import { ADMIN_ROLE } from '@shared/permissions';
import type { ReactNode } from 'react';
import { PermissionGrid } from './permission-grid';
import { roleScreens } from './screens';

export default function RoleForm(): ReactNode {
  const form = useRecordForm({
    api: roles,
    screens: roleScreens,
    schema: roleForm,
    values: (role) => ({
      name: role?.name,
      requires_two_factor: Boolean(role?.requires_two_factor),
      permissions: role?.permissions.toSorted() ?? [],
    }),
    doubts: [alreadyListed(roles.list, ['name'], 'Já existe um perfil com este nome')],
    messages: { created: 'Perfil Criado', updated: 'Perfil Atualizado' },
  });
  const offersTwoFactor = useOffers(roleForm.entries.requires_two_factor);
  const permissions = form.values.permissions ?? [];
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      {offersTwoFactor && (
        <CheckField
          label="Exigir verificação em duas etapas"
          description="Quem ainda não a usa terá de ativá-la para continuar trabalhando."
          {...form.field('requires_two_factor')}
        />
      )}
      <Section title="Permissões" count={permissions.length}>
        {form.query.data?.slug === ADMIN_ROLE ? (
          <SectionNote>O perfil de administrador tem sempre todas as permissões.</SectionNote>
        ) : (
          <PermissionGrid
            value={permissions}
            onChange={(chosen) => form.set({ permissions: chosen.toSorted() })}
          />
        )}
      </Section>
    </FormPage>
  );
}
