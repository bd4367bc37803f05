import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { root } from './paths.js';
import { Failure, interruptedCode } from './report.js';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

export const isRoot = process.getuid?.() === 0;

const stopSignals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs a program to its end and gives its exit code. Signals are passed on to it, so that it is
 * never orphaned and the caller gets to clean up.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function exitCodeOf(command, args, options = {}) {
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options });
  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, forward);
  /** @type {Promise<number>} */
  const ended = new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Failure(`Could not run ${command}: ${error.message}`)));
    child.on('exit', (code) => (interrupted ? reject(new Failure('', interruptedCode)) : resolve(code ?? 1)));
  });
  return ended.finally(() => {
    for (const signal of stopSignals) process.off(signal, forward);
  });
}

/**
 * Like `exitCodeOf`, but a program that fails is a failure.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, options) {
  const code = await exitCodeOf(command, args, options);
  if (code === 0) return;
  const program = command === process.execPath ? (args[0] ?? command) : command;
  throw new Failure(`${path.basename(program)} ended with code ${code}.`, code);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isOnPath(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(path.delimiter).some((dir) => existsSync(path.join(dir, file)));
}
