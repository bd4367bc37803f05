import { Fact } from '@renderer/ui/record/record-page';
import type { Prospect } from '@shared/api/sales/prospects';
import type { ReactNode } from 'react';

export function ProspectFacts({ record, hasClient }: { record: Prospect; hasClient?: boolean }): ReactNode {
  return (
    record.contact_name !== undefined && (
      <>
        {!hasClient && <Fact label="Empresa">{record.company_name}</Fact>}
        <Fact label="Contato">{record.contact_name}</Fact>
        <Fact label="E-mail">{record.contact_email}</Fact>
        <Fact label="Telefone">{record.contact_phone}</Fact>
      </>
    )
  );
}
