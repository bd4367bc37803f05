import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { roles } from '@shared/api/people/roles';
import { ALL_PERMISSIONS, isBuiltInRole } from '@shared/permissions';
import type { ReactNode } from 'react';
import { PermissionGrid } from './permission-grid';
import { roleScreens } from './screens';

export default function RoleShow(): ReactNode {
  const record = useRecord(roles, roleScreens, { removedMessage: 'Perfil Removido' });
  const role = record.data;
  if (!role) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={isBuiltInRole(role.slug) ? { ...record, remove: null } : record}
      title={role.name}
      facts={
        <>
          <Fact label="Permissões">{`${role.permissions.length} de ${ALL_PERMISSIONS.length}`}</Fact>
          <Fact label="Usuários">{role.users_count}</Fact>
          {role.requires_two_factor !== undefined && (
            <Fact label="Verificação em duas etapas">
              {role.requires_two_factor ? 'Exigida' : 'Opcional'}
            </Fact>
          )}
          <Fact label="Última Alteração">{formatMoment(role.updated_at)}</Fact>
        </>
      }
    >
      <Section title="Permissões">
        {role.permissions.length > 0 ? (
          <PermissionGrid value={role.permissions} />
        ) : (
          <SectionNote>Nenhuma permissão</SectionNote>
        )}
      </Section>
    </RecordPage>
  );
}
