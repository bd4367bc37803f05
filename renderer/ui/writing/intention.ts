import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import type { LooseInput } from '@shared/api/core/request';
import { writes } from '@shared/api/platform/writes';
import { blankMemory, type Memory } from '@shared/client/writing/tries';
import type { Writer } from '@shared/client/writing/types';
import { createWriter, type WriterOptions } from '@shared/client/writing/writer';
import { adapter, useAppState } from '../../stores/app-state';
import { invalidate } from '../../stores/queries';
import { send, toRequest } from '../../stores/wire';
import type { FieldNames } from './field-names';
import { questionsAbout } from './questions';

interface IntentionOptions {
  /** Keeps the unanswered tries across restarts, under this name. */
  remember?: string;
  /** The caller corrects the kept replies itself, where reloading costs too much. */
  keepsScreen?: boolean;
}

type RunOptions = Pick<WriterOptions, 'wasChanged'> & { fields?: FieldNames };

/** One thing that a person means to store, from the first try until it succeeds. Then it starts afresh. */
export interface Intention {
  run: <Result>(work: (writer: Writer) => Promise<Result>, options?: RunOptions) => Promise<Result>;
  /** Forgets the earlier tries if the person has stored something else since, and so has moved on. */
  forgetIfOvertaken: () => void;
}

let fulfilled = 0;

export function createIntention({ remember, keepsScreen }: IntentionOptions = {}): Intention {
  const name = remember && `${useAppState.getState().accountKey}:${remember}`;
  const kept = name && localStorage.getItem(name);
  let memory = kept ? (JSON.parse(kept) as Memory) : blankMemory();
  let fulfilledBefore = fulfilled;

  function keep(): void {
    if (name) localStorage.setItem(name, JSON.stringify(memory));
  }

  async function sendAndReload(endpoint: Endpoint, input: LooseInput): Promise<unknown> {
    keep();
    try {
      return await send(endpoint, toRequest(endpoint, input));
    } finally {
      // A failed write counts too: its answer may have been lost, or the screen may have been out of date.
      if (isWrite(endpoint) && endpoint !== writes.outcome && !keepsScreen) invalidate();
    }
  }

  return {
    async run(work, { fields, wasChanged } = {}) {
      const ports = { adapter, send: sendAndReload, questions: questionsAbout(fields) };
      fulfilledBefore = fulfilled;
      let hasWritten = false;
      const onWrite = (): void => void (hasWritten = true);
      const result = await work(createWriter(ports, { memory, wasChanged, onWrite })).finally(keep);
      // The person declined a confirmation, so the earlier tries still count.
      if (!hasWritten) return result;
      memory = blankMemory();
      if (name) localStorage.removeItem(name);
      fulfilled++;
      if (!keepsScreen) invalidate();
      return result;
    },
    forgetIfOvertaken() {
      if (fulfilled !== fulfilledBefore) memory = blankMemory();
    },
  };
}
