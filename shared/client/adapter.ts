// How to talk to a server that lacks some or all of our additions. Callers ask here, and never read the
// capabilities' list themselves. What every reply needs, whoever sent it, is in replies.ts.
import { BASELINE, knownFields, type Marked } from '../api/core/additions';
import type { Access, Endpoint, ExportFormat } from '../api/core/endpoint';
import { buildRequest, type CallInput, type LooseInput, type WireRequest } from '../api/core/request';
import type { Capabilities } from '../api/people/installation';
import { writes } from '../api/platform/writes';
import { DEFAULT_ZONE, toIso, toWallTime, type Instant } from '../domain/time';
import type { Permission } from '../permissions';

/** A capability's name, or an added field. */
export type Feature = string | Marked;

export class Adapter {
  private readonly features: string[];
  readonly zone: string;

  /** Takes the app's state or an account. Its capabilities are null where the server has only the specification. */
  constructor({ capabilities }: { capabilities: Capabilities | null }) {
    this.features = capabilities?.features ?? [];
    this.zone = capabilities?.time_zone ?? DEFAULT_ZONE;
  }

  offers(feature: Feature | undefined): boolean {
    return !feature || this.features.includes(typeof feature === 'string' ? feature : feature.capability);
  }

  /** Whether an update may leave out the fields that do not change. */
  get takesPartialUpdates(): boolean {
    return this.offers(BASELINE);
  }

  /** Whether sending a create again, with the same key, is harmless. */
  get recognisesRepeats(): boolean {
    return this.offers('idempotency');
  }

  /** Whether it says what became of a key, and takes several writes as one transaction. */
  get tellsOutcomes(): boolean {
    return this.offers(writes.outcome.addition);
  }

  /** The call, without the fields that this server lacks. */
  request(endpoint: Endpoint, input: LooseInput): WireRequest {
    const query = knownFields(endpoint.query, input.query, this.features);
    const body = knownFields(endpoint.body, input.body, this.features);
    return buildRequest(endpoint, { ...input, query, body } as CallInput<Endpoint>);
  }

  /** Only our server takes ISO 8601, which stays exact when the clocks go back. */
  printInstant(instant: Instant): string {
    return this.offers(BASELINE) ? toIso(instant) : toWallTime(instant, this.zone);
  }

  /** The specification has no permission to delete, so there whoever may change a record may delete it. */
  access(access: Access): Access {
    if (this.offers('destroy-permissions') || access === 'public' || access === 'signed-in') return access;
    return [access].flat().map((permission) => permission.replace(/\.destroy$/, '.update') as Permission);
  }

  /** In the specification, CSV is never an alternative to another format. */
  exportFormats({ exports = [] }: Endpoint): ExportFormat[] {
    return exports.filter((format, position) => this.offers(BASELINE) || format !== 'csv' || position === 0);
  }
}
