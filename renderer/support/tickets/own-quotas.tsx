import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { ownQuotas } from '@shared/api/support/own-quotas';
import { formatDay } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { formatHours, formatHoursBetween } from '../../work/contracts/figures';
import { UsageBar } from '../../work/contracts/usage-bar';
import classes from './own-quotas.module.css';

/** For a client's users, where the company chose to show it. */
export function OwnQuotas(): ReactNode {
  const quotas = useQuery(ownQuotas.list, useCan(ownQuotas.list) ? {} : null).data?.data;
  if (!quotas?.length) return null;
  return (
    <ul className={classes.quotas} aria-label="Horas contratadas">
      {quotas.map(({ id, type, product, from, to, quota, spent }) => (
        <li key={id}>
          <div>
            <strong>{product ? `${type} · ${product}` : type}</strong>
            <small>
              {formatDay(from)} a {formatDay(to)}
            </small>
          </div>
          <UsageBar spent={spent} quota={quota} />
          <div className="figures">
            <span>
              Usadas {formatHours(spent)} de {formatHours(quota)}
            </span>
            <strong>
              {spent > quota ? 'Excedidas' : 'Restam'} {formatHoursBetween(quota, spent)}
            </strong>
          </div>
        </li>
      ))}
    </ul>
  );
}
