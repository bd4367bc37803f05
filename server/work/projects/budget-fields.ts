// A project's budget is in hours or in money. One in money is a price, and follows the permission to see prices.
import { invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';

interface BudgetFields {
  budget_seconds?: number | null;
  budget_amount?: number | null;
}

/** The columns to write: a budget of one kind replaces one of the other. */
export function budgetColumns({ budget_seconds, budget_amount }: BudgetFields): BudgetFields {
  if (budget_seconds && budget_amount)
    throw invalid('budget_amount', 'Informe o orçamento em horas ou em reais, e não nos dois');
  return {
    budget_seconds: budget_amount ? null : budget_seconds,
    budget_amount: budget_seconds ? null : budget_amount,
  };
}

/** Someone who may not see prices reads a null amount. Sending that back must not erase the real one. */
export function withPermittedBudget<Fields extends BudgetFields>(
  scope: Scope,
  fields: Fields,
  stored: BudgetFields = {},
): Fields {
  if (can(scope, 'prices.show')) return fields;
  const message = 'Só quem vê preços pode definir ou trocar um orçamento em reais';
  if (fields.budget_amount) throw invalid('budget_amount', message);
  if (fields.budget_seconds && stored.budget_amount) throw invalid('budget_seconds', message);
  return { ...fields, budget_amount: undefined };
}
