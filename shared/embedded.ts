/** What the embedded server tells the main process. After `failed`, whose message is in Portuguese, it exits. */
export type EmbeddedServerMessage = { type: 'ready'; port: number } | { type: 'failed'; message: string };

/** What the main process asks of it. */
export interface EmbeddedServerCommand {
  type: 'stop';
}
