import type { ImportCounts } from '@shared/api/imports/outcome';
import { formatCount } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import type { ImportKind } from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import { formatMoney } from '@shared/domain/money';
import classes from './imports.module.css';
import { createdBesides } from './words';

interface CountsProps {
  kind: ImportKind;
  counts: ImportCounts;
  /** Before it is confirmed. */
  planned?: boolean;
}

export function Counts({ kind, counts, planned }: CountsProps): ReactNode {
  const besides = createdBesides(counts.created);
  const figures = {
    [planned ? 'A importar' : 'Importadas']: formatCount(counts.imported),
    ...(kind === 'hours' && { 'Total de horas': formatExactly(counts.seconds) }),
    ...(counts.amount && { 'Total em aberto': formatMoney(counts.amount) }),
    ...(counts.updated && { [planned ? 'A atualizar' : 'Atualizadas']: formatCount(counts.updated) }),
    'Já existiam': formatCount(counts.skipped),
    Recusadas: formatCount(counts.refused),
  };
  return (
    <section aria-label="Resumo" className={classes.counts}>
      <dl>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="figures">{value}</dd>
          </div>
        ))}
      </dl>
      {besides && (
        <p>
          {planned ? 'Também cria' : 'Também criou'} {besides}.
        </p>
      )}
    </section>
  );
}
