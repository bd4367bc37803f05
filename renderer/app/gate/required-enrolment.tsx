import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { EnrolmentSteps } from '../../people/two-factor/enrolment';
import { useUser } from '../../stores/app-state';
import { stopTimer, useTimer } from '../../stores/timer';
import { PublicPage } from '../../ui/public-page';
import { useAction } from '../../ui/use-action';
import { logOut } from '../frame/user-actions';
import classes from './gate.module.css';

/** Stands in for every screen. The timer goes on as it does with no network, and can be stopped from here. */
export default function RequiredEnrolment(): ReactNode {
  const isTiming = useTimer(({ running }) => Boolean(running));
  const hasHours = useTimer(({ unsent }) => unsent.length > 0) || isTiming;
  const stop = useAction(stopTimer);
  const leave = useAction(logOut);
  const lead = `O seu perfil exige esta proteção.${hasHours ? ' As horas do timer estão guardadas e serão enviadas em seguida.' : ''}`;
  const footer = (
    <>
      {useUser()?.email}
      {isTiming && (
        <Anchor component="button" inherit onClick={() => stop.run()}>
          Parar timer
        </Anchor>
      )}
      <Anchor component="button" inherit onClick={() => leave.run()}>
        Sair
      </Anchor>
    </>
  );
  return (
    <PublicPage title="Ative a verificação em duas etapas" lead={lead} footer={footer}>
      <div className={classes.card}>
        <EnrolmentSteps />
      </div>
    </PublicPage>
  );
}
