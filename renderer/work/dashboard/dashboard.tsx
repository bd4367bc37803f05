import { Slot } from '@renderer/routing/slot';
import { CardGrid } from '@renderer/ui/charts/card';
import { Page } from '@renderer/ui/page';
import type { ReactNode } from 'react';
import { OwnUnclassifiedNotice } from '../activities/unclassified-notice';
import { ReturnedNotice } from '../closings/returned-notice';

export default function Dashboard(): ReactNode {
  return (
    <Page>
      <ReturnedNotice />
      <OwnUnclassifiedNotice />
      <CardGrid>
        <Slot name="dashboard.cards" />
      </CardGrid>
    </Page>
  );
}
