import { failureOf } from '@renderer/stores/ask';
import { invalidate } from '@renderer/stores/queries';
import { useAction } from '@renderer/ui/use-action';
import { createIntention, type Intention } from '@renderer/ui/writing/intention';
import type { Draft } from '@shared/api/billing/drafts';
import { invoices, type Invoice } from '@shared/api/billing/invoices';
import { useEffect, useRef, useState } from 'react';

export type Outcome = { invoice: Invoice } | { failure: string; mayRetry: boolean };

interface Issuing {
  /** By client. */
  outcomes: Record<number, Outcome | undefined>;
  /** Those not tried yet, and those whose failure another try may mend. */
  waiting: Draft[];
  running: boolean;
  start: () => void;
  /** Lets the invoice under way finish. */
  stop: () => void;
}

const isRefusal = (status: number): boolean => status >= 400 && status < 500;

async function issue({ client_id, month, fingerprint }: Draft, intention: Intention): Promise<Outcome> {
  const body = { client_id, month, fingerprint };
  try {
    return { invoice: await intention.run(({ write }) => write(invoices.create, { body })) };
  } catch (error) {
    const { message, status } = failureOf(error);
    return { failure: message, mayRetry: !isRefusal(status) };
  }
}

/** Issues the drafts one at a time, each on its own, so that one that fails stops no other. */
export function useIssuing(drafts: Draft[]): Issuing {
  const [outcomes, setOutcomes] = useState<Issuing['outcomes']>({});
  // Reloading every draft after each invoice would be slow, so the screen reloads once, at the end.
  const [queue] = useState(() =>
    drafts.map((draft) => ({ draft, intention: createIntention({ keepsScreen: true }) })),
  );
  const isStopped = useRef(false);
  const stop = (): void => void (isStopped.current = true);
  useEffect(() => stop, []);

  const waiting = queue.filter(({ draft }) => {
    const outcome = outcomes[draft.client_id];
    return !outcome || ('mayRetry' in outcome && outcome.mayRetry);
  });
  const { run, running } = useAction(async () => {
    isStopped.current = false;
    for (const { draft, intention } of waiting) {
      if (isStopped.current) break;
      const outcome = await issue(draft, intention);
      setOutcomes((earlier) => ({ ...earlier, [draft.client_id]: outcome }));
    }
    invalidate();
  });
  return { outcomes, waiting: waiting.map(({ draft }) => draft), running, start: run, stop };
}
