/** The exit code of a run stopped by a signal. */
export const interruptedCode = 130;

/** An expected problem: its message is shown without a stack trace. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} [exitCode]
   */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * Progress goes to stderr, which leaves stdout to the program being run.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(`[expediente] ${message}`);
}
