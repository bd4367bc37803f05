import { Figure } from '@renderer/ui/charts/figure';
import { Section } from '@renderer/ui/record/section';
import type { Project } from '@shared/api/work/projects';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import classes from '../contracts/contracts.module.css';
import { formatHours, formatHoursBetween } from '../contracts/figures';
import { UsageBar } from '../contracts/usage-bar';

/** Null with no budget, and with one in money that the viewer may not see. */
export function budgetFigures({
  use,
  budget_seconds,
  budget_amount,
}: Project): Record<'spent' | 'budget' | 'gap', string> | null {
  const [spent, budget, format] = budget_amount
    ? [use?.amount, budget_amount, formatMoney]
    : [use?.seconds, budget_seconds, formatHours];
  if (!budget || typeof spent !== 'number') return null;
  const gap = budget_amount ? formatMoney(Math.abs(budget - spent)) : formatHoursBetween(budget, spent);
  return { spent: format(spent), budget: format(budget), gap };
}

export function BudgetBar({ project: { use } }: { project: Project }): ReactNode {
  return (
    typeof use?.percent === 'number' && <UsageBar label="Uso do orçamento" spent={use.percent} quota={100} />
  );
}

export function BudgetSummary({ project }: { project: Project }): ReactNode {
  const { use } = project;
  if (!use) return null;
  const figures = budgetFigures(project);
  const unpriced =
    use.unpriced_seconds > 0 && `${formatHours(use.unpriced_seconds)} sem valor da hora, fora do orçamento`;
  return (
    <Section title="Horas e orçamento">
      <div className={classes.summary}>
        <Figure label="Horas lançadas" note={unpriced}>
          {formatHours(use.seconds)}
        </Figure>
        {use.percent === null && <Figure label="Orçamento">Nenhum</Figure>}
        {figures && (
          <>
            <Figure label="Orçamento" note={`${figures.spent} já usados`}>
              {figures.budget}
            </Figure>
            <Figure label={(use.percent ?? 0) >= 100 ? 'Excedente' : 'Saldo'}>{figures.gap}</Figure>
          </>
        )}
        <BudgetBar project={project} />
      </div>
    </Section>
  );
}
