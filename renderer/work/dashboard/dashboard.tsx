import { Slot } from '@renderer/routing/slot';
import { CardGrid } from '@renderer/ui/charts/card';
import { Page } from '@renderer/ui/page';
import type { ReactNode } from 'react';

export default function Dashboard(): ReactNode {
  return (
    <Page>
      <CardGrid>
        <Slot name="dashboard.cards" />
      </CardGrid>
    </Page>
  );
}
