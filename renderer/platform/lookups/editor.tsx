import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { lookups } from '@shared/api/platform/lookups';
import type { ReactNode } from 'react';
import { ListPanel } from './list-panel';
import classes from './lookups.module.css';

export default function LookupEditor(): ReactNode {
  const query = useQuery(lookups.list, {});
  const [{ key: chosen }, choose] = useRemembered('lookups', { key: '' });
  const lists = query.data?.data ?? [];
  const current = lists.find(({ key }) => key === chosen) ?? lists[0];
  return (
    <Page>
      {current ? (
        <div className={classes.editor}>
          <nav className={classes.lists} aria-label="Listas">
            {[...Map.groupBy(lists, (list) => list.area)].map(([area, ofArea]) => (
              <div key={area} role="group" aria-label={area}>
                <small aria-hidden>{area}</small>
                {ofArea.map(({ key, title }) => (
                  <button
                    key={key}
                    type="button"
                    aria-current={key === current.key}
                    onClick={() => choose({ key })}
                  >
                    {title}
                  </button>
                ))}
              </div>
            ))}
          </nav>
          <ListPanel key={current.key} list={current} />
        </div>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
