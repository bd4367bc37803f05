import { randomUuid } from '@shared/client/uuid';
import { createAccountStore } from '@renderer/stores/account-store';
import { failureOf } from '@renderer/stores/ask';
import { toUploads } from '@renderer/ui/files/uploads';
import { useAction } from '@renderer/ui/use-action';
import { createIntention, type Intention } from '@renderer/ui/writing/intention';
import type { Upload } from '@shared/api/core/request';
import { tickets } from '@shared/api/support/tickets';

export interface ReplyFile {
  key: string;
  ticketId: number;
  upload: Upload;
  intention: Intention;
  /** Set once its reply is sent, so that it can never go out with a later one. */
  interactionId?: number;
  failure?: string;
}

interface ReplyFiles {
  files: ReplyFile[];
  add: (chosen: File[]) => void;
  reading: boolean;
  remove: (file: ReplyFile) => void;
  retry: (file: ReplyFile) => void;
  /** Uploads the waiting files, as part of this interaction. */
  sendWith: (interactionId: number) => Promise<void>;
}

const useFiles = createAccountStore<{ all: ReplyFile[] }>(() => ({ all: [] }));

const change = (next: (all: ReplyFile[]) => ReplyFile[]): void =>
  useFiles.setState({ all: next(useFiles.getState().all) });

const remove = ({ key }: ReplyFile): void => change((all) => all.filter((file) => file.key !== key));

const replace = (next: ReplyFile): void =>
  change((all) => all.map((file) => (file.key === next.key ? next : file)));

async function send(file: ReplyFile): Promise<void> {
  replace({ ...file, failure: undefined });
  try {
    await file.intention.run(({ write }) =>
      write(tickets.attach, {
        params: { id: file.ticketId },
        body: { interaction_id: file.interactionId },
        files: [file.upload],
      }),
    );
    remove(file);
  } catch (error) {
    replace({ ...file, failure: failureOf(error).message });
  }
}

/** The files of the reply being written, and those of sent replies that have yet to arrive. */
export function useReplyFiles(ticketId: number): ReplyFiles {
  const files = useFiles(({ all }) => all).filter((file) => file.ticketId === ticketId);
  const adding = useAction(async (chosen: File[]) => {
    const added = (await toUploads(chosen)).map((upload) => ({
      key: randomUuid(),
      ticketId,
      upload,
      intention: createIntention(),
    }));
    change((all) => [...all, ...added]);
  });
  return {
    files,
    add: adding.run,
    reading: adding.running,
    remove,
    retry: (file) => void send(file),
    async sendWith(interactionId) {
      const bound = files.filter((file) => !file.interactionId).map((file) => ({ ...file, interactionId }));
      bound.forEach(replace);
      for (const file of bound) await send(file);
    },
  };
}
