import { useQuery } from '@renderer/stores/queries';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { installation } from '@shared/api/people/installation';
import type { ReactNode } from 'react';
import classes from './checklist.module.css';
import { progressOf, Steps, useSteps } from './steps';

export default function Checklist(): ReactNode {
  const query = useQuery(installation.checklist, {});
  const steps = useSteps();
  return (
    <Page>
      {query.data ? (
        <div className={classes.page}>
          <p>
            {progressOf(steps, query.data)}. O timer já funciona sem eles: faça só os que a sua empresa usa.
          </p>
          <Steps done={query.data} />
        </div>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
