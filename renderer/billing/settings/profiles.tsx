// The default tax profile is one that exists, or one of the regime's usual ones, which saving then adds.
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import type { Option } from '@renderer/ui/inputs/picker';
import { SectionBox } from '@renderer/ui/record/section';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { taxProfiles, type TaxProfile } from '@shared/api/billing/tax-profiles';
import { LIMITS } from '@shared/api/core/limits';
import type { TaxRegime } from '@shared/domain/billing/words';
import type { ReactNode } from 'react';
import { Hint } from '../parts';
import { summarize } from '../tax-profiles/summary';

type Usual = Pick<TaxProfile, 'name' | 'taxes'>;

interface Profiles {
  /** The usual ones that do not exist yet. */
  missing: Usual[];
  /** A missing one has a negative value: see `standIn`. */
  options: Option[];
  isReady: boolean;
}

export const standIn = (index: number): number => -1 - index;

export function useProfiles(regime: TaxRegime | null): Profiles {
  const stored = useQuery(taxProfiles.list, { query: { perPage: LIMITS.perPage } }).data?.data;
  const usual = useQuery(taxProfiles.usual, regime && { query: { regime } }).data?.data;
  const missing = (stored && usual?.filter(({ name }) => stored.every((each) => each.name !== name))) ?? [];
  const toOption = ({ name, taxes }: Usual, value: number): Option => ({
    value,
    label: name,
    detail: summarize(taxes, today()),
  });
  return {
    missing,
    options: [
      ...(stored ?? []).map((profile) => toOption(profile, profile.id)),
      ...missing.map((profile, index) => toOption(profile, standIn(index))),
    ],
    isReady: stored !== undefined && (!regime || usual !== undefined),
  };
}

const COLUMNS: Column<Usual>[] = [
  { header: 'Perfil a cadastrar', width: '42%', cell: ({ name }) => name },
  { header: 'Em vigor hoje', kind: 'wrap', cell: ({ taxes }) => summarize(taxes, today()) },
];

export function UsualProfiles({ profiles }: { profiles: Usual[] }): ReactNode {
  return (
    profiles.length > 0 && (
      <>
        <SectionBox>
          <DataTable label="Perfis usuais" columns={COLUMNS} rows={profiles} />
        </SectionBox>
        <Hint>
          São os usuais do regime. Confirme-os com a contabilidade, e ajuste-os depois em Perfis de Impostos.
        </Hint>
      </>
    )
  );
}
