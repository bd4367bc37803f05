import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Result, UnderWay } from './result';
import { Review } from './review';
import { isUnderWay, useImport } from './use-import';

/** The step comes from the server, so that leaving the screen loses nothing. */
export default function ShowImport(): ReactNode {
  const query = useImport(Number(useParams().id));
  const record = query.data;
  if (!record) {
    return (
      <Page>
        <Pending query={query} />
      </Page>
    );
  }
  if (isUnderWay(record)) return <UnderWay record={record} />;
  if (record.status === 'done' || record.status === 'undone') return <Result record={record} />;
  return <Review key={record.id} record={record} />;
}
