import type { Logger } from 'pino';
import { ERRORS } from '@shared/api/core/errors';
import { InvalidInput, Refusal, refusal, StillReferenced } from '../core/refusals';
import { faultOf } from '../db/faults';
import type { Http } from './caller';

function knownCause(error: Error): Refusal | null {
  switch (faultOf(error)?.kind) {
    case 'disk-full':
      return refusal(507, 'DISK_FULL');
    case 'unavailable':
      return refusal(503, 'DATABASE_UNAVAILABLE');
    case 'damaged':
      return refusal(503, 'DATABASE_DAMAGED');
    case 'read-only':
      return refusal(503, 'DATABASE_READ_ONLY');
    case 'unique':
    case 'deadlock':
      return refusal(409, 'CONFLICT');
    default:
      return null;
  }
}

/** The reply to whatever a request threw. SQL and stacks go to the log alone. */
export function replyToError(error: Error, http: Http, log: Logger): Response {
  if (error instanceof InvalidInput) return http.json(error.errors, 400);
  if (!(error instanceof Refusal))
    log.error({ err: error, method: http.req.method, path: http.req.path }, 'request failed');
  const known = error instanceof Refusal ? error : knownCause(error);
  if (!known) return http.json({ message: ERRORS.UNKNOWN, code: 'UNKNOWN' }, 500);
  const referrers = known instanceof StillReferenced ? known.referrers : undefined;
  return http.json({ message: known.message, code: known.code, referrers }, known.status);
}
