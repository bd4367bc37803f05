import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { listLink } from '@renderer/ui/list/list-link';
import { LIMITS } from '@shared/api/core/limits';
import { projects, type Project } from '@shared/api/work/projects';
import { WARNING_PERCENT } from '@shared/domain/contract-cycle';
import type { ReactNode } from 'react';
import { NearLimits, type NearLimit } from '../contracts/near-limits';
import { BudgetBar, budgetFigures } from './budget';
import { projectScreens } from './screens';

function toRow(project: Project): NearLimit {
  const figures = budgetFigures(project);
  return {
    id: project.id,
    name: [project.name, project.client?.name].filter(Boolean).join(' · '),
    share: project.use?.percent ?? 0,
    figures: figures && `orçado em ${figures.budget}`,
    bar: <BudgetBar project={project} />,
  };
}

/** Shown once some active project has a budget. */
export default function BudgetsCard(): ReactNode {
  const query = useQuery(projects.list, {
    query: { active: 1, budgeted: 1, with_use: 1, perPage: LIMITS.perPage },
  });
  if (!query.error && !query.data?.total) return null;
  const { list, show } = projectScreens;
  const more = { screen: list, label: 'Ver projetos', to: listLink(list, { active: 1 }, null) };
  return (
    <Card title="Projetos perto do orçamento" size="half" more={more} query={query}>
      {({ data }) => (
        <NearLimits
          screen={show}
          rows={data.map(toRow).filter(({ share }) => share >= WARNING_PERCENT)}
          empty={`Nenhum projeto chegou a ${WARNING_PERCENT}% do orçamento.`}
        />
      )}
    </Card>
  );
}
