import type { StatementDecision, StatementMatch, StatementRow } from '@shared/api/finance/statements';

/** `plan` is `create`, `ignore`, `other` (the open transaction in `transaction_id`), or a match's key. */
export interface Choice extends Pick<
  StatementDecision,
  'transaction_id' | 'category_id' | 'client_id' | 'provider_id'
> {
  plan: string;
}

export interface Line extends StatementRow {
  /** Its place in the statement. */
  id: number;
  choice: Choice;
}

export const matchKey = ({ transaction_id, settlement_id }: StatementMatch): string =>
  `${transaction_id}:${settlement_id}`;

export const isPending = ({ status }: StatementRow): boolean => status !== 'imported' && status !== 'future';

export const chosenMatch = ({ matches, choice }: Line): StatementMatch | undefined =>
  matches.find((match) => matchKey(match) === choice.plan);

export const actionOf = ({ choice: { plan } }: Line): StatementDecision['action'] =>
  plan === 'create' || plan === 'ignore' ? plan : 'match';

export function firstChoice({ status, suggested, matches: [match] }: StatementRow): Choice {
  if (suggested && match) return { plan: matchKey(match) };
  return { plan: status === 'new' ? 'create' : 'ignore' };
}

export function toDecision(line: Line): StatementDecision {
  const { date, amount, fitid, occurrence, description, choice } = line;
  const match = chosenMatch(line);
  const { plan: _plan, ...details } = choice;
  const target = match
    ? { transaction_id: match.transaction_id, settlement_id: match.settlement_id }
    : details;
  return { date, amount, fitid, occurrence, description, action: actionOf(line), ...target };
}
