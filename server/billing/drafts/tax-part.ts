import type { Blocker } from '@shared/api/billing/drafts';
import { computeTaxes, rulesOn, type TaxFigures } from '@shared/domain/billing/taxes';
import { sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import type { BilledClient } from '../settings/queries';
import { loadTaxRules } from '../taxes/queries';
import { ofPeriodClient, type DraftLine, type Period } from './period';

type Taxer = (client: BilledClient, lines: DraftLine[]) => { taxes: TaxFigures[]; blockers: Blocker[] };

/** A line is taxed by its contract's profile, or else its client's, or else the company's, as they stand today. */
export async function loadTaxer(scope: Scope, period: Period): Promise<Taxer> {
  const rulesOf = await loadTaxRules(scope);
  const typed = await scope.db
    .selectFrom('tax_overrides')
    .selectAll()
    .where('month', '=', period.month)
    .where(ofPeriodClient(period, 'client_id'))
    .execute();
  const typedFor = Map.groupBy(typed, ({ client_id }) => client_id);
  const issuedOn = dayOf(scope.now, scope.zone);
  return (client, lines) => {
    const linesOf = Map.groupBy(
      lines,
      (line) => line.tax_profile_id ?? client.tax_profile_id ?? period.settings.tax_profile_id,
    );
    const parts = [...linesOf].map(([profileId, own]) => ({
      amount: sumOf(own, ({ amount }) => amount),
      rules: rulesOf(profileId),
    }));
    const overrides = new Map(typedFor.get(client.id)?.map(({ code, amount }) => [code, amount]));
    const taxes = computeTaxes(parts, { ...client, issuedOn, overrides });
    const lacking = new Set(
      taxes.filter(({ computed, overridden }) => computed === null && !overridden).map(({ code }) => code),
    );
    const blockers = parts
      .flatMap(({ rules }) => rulesOn(rules, issuedOn))
      .filter(({ code, percent }) => percent === null && lacking.has(code))
      .map(({ code, profile_id }): Blocker => ({
        code: 'no_tax_rate',
        message: `Falta a alíquota de ${code} no perfil de impostos. Confirme-a com o contador.`,
        tax_profile_id: profile_id,
        tax: code,
      }));
    return { taxes, blockers };
  };
}
