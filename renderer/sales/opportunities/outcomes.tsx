import { RecordLink } from '@renderer/ui/links';
import { Fact } from '@renderer/ui/record/record-page';
import type { Opportunity } from '@shared/api/sales/opportunities';
import type { ReactNode } from 'react';
import { contractScreens } from '../../work/contracts/screens';
import { projectScreens } from '../../work/projects/screens';
import { saleScreens } from '../sales/screens';

const OUTCOMES = [
  { field: 'contract_id', label: 'Contrato', name: 'Contrato gerado', screen: contractScreens.show },
  { field: 'project_id', label: 'Projeto', name: 'Projeto gerado', screen: projectScreens.show },
  { field: 'products_sale_id', label: 'Produtos', name: 'Venda dos produtos', screen: saleScreens.show },
  { field: 'sale_id', label: 'Venda', name: 'Venda gerada', screen: saleScreens.show },
] as const;

/** What the opportunity became. */
export function Outcomes({ opportunity }: { opportunity: Opportunity }): ReactNode {
  return OUTCOMES.map(({ field, label, name, screen }) => {
    const id = opportunity[field];
    return (
      !!id && (
        <Fact key={field} label={label}>
          <RecordLink screen={screen} record={{ id, name }} />
        </Fact>
      )
    );
  });
}
