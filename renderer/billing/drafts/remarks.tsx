// What blocks a draft, and what is only worth knowing, each with the way to its remedy.
import { useCan } from '@renderer/stores/access';
import type { Blocker, Draft, Warning } from '@shared/api/billing/drafts';
import type { Permission } from '@shared/permissions';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { closingScreens } from '../../work/closings/screens';
import classes from '../billing.module.css';
import { HoursDialog } from '../figures/hours';
import type { OpenDialog } from '../parts';
import { PriceDialog } from '../prices/price-dialog';
import { ReadjustDialog } from '../prices/readjust-dialog';
import { RateDialog } from '../rates/dialog';
import { billingScreens, taxProfileScreens } from '../screens';
import { TermsDialog } from '../terms/dialog';
import { PlaceHoursDialog } from './place-hours';

export type Remark = Blocker | Warning;

/** These would repeat under most of a month's rows, so they are said once, before issuing. */
export const isAboutPeople = (warning: Warning): warning is Extract<Warning, { users: unknown }> =>
  'users' in warning;

type Remedy = { label: string; needs: Permission } & (
  { to: string } | { dialog: (close: () => void) => ReactNode }
);

function remedyOf(remark: Remark, draft: Draft): Remedy | null {
  const { client, month } = draft;
  switch (remark.code) {
    case 'no_prices':
      return {
        label: 'Definir os preços',
        needs: 'prices.update',
        dialog: (close) => (
          <PriceDialog
            contractId={remark.contract_id}
            initial={{ starts_on: remark.starts_on }}
            onClose={close}
          />
        ),
      };
    case 'no_rate': {
      const initial = { starts_on: remark.starts_on, client_id: client.id, project_id: remark.project?.id };
      return {
        label: 'Definir o valor da hora',
        needs: 'prices.update',
        dialog: (close) => <RateDialog initial={initial} onClose={close} />,
      };
    }
    case 'outside_term':
      return {
        label: 'Escolher como cobrar',
        needs: 'billing.issue',
        dialog: (close) => <PlaceHoursDialog draft={draft} blocker={remark} onClose={close} />,
      };
    case 'no_tax_rate':
      return {
        label: 'Informar a alíquota',
        needs: 'billing.setup',
        to: taxProfileScreens.show.to({ id: remark.tax_profile_id }),
      };
    case 'negative_net':
      return {
        label: 'Rever as linhas',
        needs: 'billing.show',
        to: billingScreens.draft.to({ clientId: client.id, month }),
      };
    case 'no_recipients':
      return {
        label: 'Informar os destinatários',
        needs: 'billing.setup',
        dialog: (close) => <TermsDialog client={client} onClose={close} />,
      };
    case 'readjustment_due':
      return {
        label: 'Reajustar',
        needs: 'prices.update',
        dialog: (close) => (
          <ReadjustDialog contractId={remark.contract_id} startsOn={remark.starts_on} onClose={close} />
        ),
      };
    case 'unclassified_hours':
    case 'month_open':
      return {
        label: 'Ver o fechamento',
        needs: 'activities.closing',
        to: `${closingScreens.list.to()}?month=${month}`,
      };
    default:
      return null;
  }
}

interface RemarksProps {
  draft: Draft;
  remarks: Remark[];
  /** The page's, since a remedy takes its own remark away. */
  open: OpenDialog;
}

function RemarkLine({ draft, remark, open }: Omit<RemarksProps, 'remarks'> & { remark: Remark }): ReactNode {
  const remedy = remedyOf(remark, draft);
  const mayRemedy = useCan(remedy?.needs);
  const blocks = draft.blockers.some((blocker) => blocker === remark);
  const Symbol = blocks ? IconAlertTriangle : IconInfoCircle;
  const part = 'hours_key' in remark && { value: remark.hours_key, label: remark.message };
  return (
    <li data-blocks={blocks || undefined}>
      <Symbol size={15} role="img" aria-label={blocks ? 'Impede a emissão' : 'Aviso'} />
      <span>
        {remark.message}{' '}
        {remedy &&
          mayRemedy &&
          ('to' in remedy ? (
            <Link to={remedy.to}>{remedy.label}</Link>
          ) : (
            <button type="button" onClick={() => open(remedy.dialog)}>
              {remedy.label}
            </button>
          ))}
        {part && mayRemedy && ' · '}
        {part && (
          <button
            type="button"
            onClick={() =>
              open((close) => <HoursDialog bill={draft} title="Horas" parts={[part]} onClose={close} />)
            }
          >
            Ver as horas
          </button>
        )}
      </span>
    </li>
  );
}

export function Remarks({ remarks, ...props }: RemarksProps): ReactNode {
  return (
    remarks.length > 0 && (
      <ul className={classes.remarks}>
        {remarks.map((remark) => (
          <RemarkLine key={remark.message} remark={remark} {...props} />
        ))}
      </ul>
    )
  );
}
