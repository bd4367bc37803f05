import {
  createContext,
  use,
  useEffect,
  useState,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
} from 'react';
import classes from './record.module.css';

interface Entry {
  element: HTMLElement;
  title: string;
  count: number;
}

const IndexContext = createContext<Dispatch<SetStateAction<Entry[]>> | null>(null);

const inPageOrder = (a: Entry, b: Entry): number =>
  a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Whether this is one of many sections, which then keep short. */
export const useIsIndexed = (): boolean => use(IndexContext) !== null;

/** Puts a section that counts its rows in the index, if there is one. Give the section the returned ref. */
export function useIndexEntry(
  title: string,
  count: number | undefined,
): (element: HTMLElement | null) => void {
  const setEntries = use(IndexContext);
  const [element, setElement] = useState<HTMLElement | null>(null);
  useEffect(() => {
    if (!setEntries || !element || count === undefined) return undefined;
    const entry = { element, title, count };
    setEntries((entries) => [...entries, entry].toSorted(inPageOrder));
    return () => setEntries((entries) => entries.filter((other) => other !== entry));
  }, [setEntries, element, title, count]);
  return setElement;
}

function jumpTo(element: HTMLElement): void {
  element.scrollIntoView();
  element.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
}

/** A bar that stays in view above many sections, with each one's count and a way to it. */
export function SectionIndex({ children }: { children: ReactNode }): ReactNode {
  const [entries, setEntries] = useState<Entry[]>([]);
  return (
    <IndexContext value={setEntries}>
      <div className={classes.index} role="group" aria-label="Seções">
        {entries.map(({ element, title, count }) => (
          <button key={title} type="button" onClick={() => jumpTo(element)}>
            {title} <span className="figures">{count}</span>
          </button>
        ))}
      </div>
      {children}
    </IndexContext>
  );
}
