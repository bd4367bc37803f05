export interface DeliberateChange {
  /** Matches the start of the lines that the failing test prints. Keep it as narrow as the change. */
  at: RegExp;
  reason: string;
}

// Every way in which today's code differs on purpose from release 0.1.0. Each also needs its upgrade step in
// CHANGELOG.md. An entry that matches nothing fails, and none can excuse the hours of a closed month.

/** Stored rows and replies, as in `{ at: /^GET contracts\/\d+\/cycles .*\.balance:/, reason: '…' }`. */
export const CHANGED_DATA: DeliberateChange[] = [
  { at: /^GET lookups \.data\[0\]\.columns\.length/, reason: 'A project status may refuse hours' },
  {
    at: /^GET lookups \.data\[[78]\]\.columns\.length: was 0, is 1/,
    reason: 'The statuses of sales and orders say which ones mean cancelled',
  },
  { at: /^GET lookups \.data\[2\]\.columns\.length/, reason: 'A ticket priority may be the default' },
  { at: /^GET audit-log\/subjects/, reason: 'New kinds of record join this list, which is sorted by name' },
  { at: /^GET (email-texts|pdf-templates)\S* \.(total|data\.length):/, reason: 'New texts join these lists' },
  {
    at: /^TABLE employments \[\d+\]\.bank_starts_on: was null/,
    reason: 'A bank has no start date by default, so those with a history store the one that they had',
  },
];

/** Routes and fields, as in `{ at: /^POST \/teams request\.body\.name:/, reason: '…' }`. */
export const CHANGED_API: DeliberateChange[] = [];
