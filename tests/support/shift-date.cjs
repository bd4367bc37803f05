// Moves `Date` by TEST_CLOCK_AHEAD_MS in the process that loads it: Node, Electron's main process or a page.
// It is one file with no imports but Electron's, because that is all that a sandboxed preload may be.

/** @param {number} [pageAheadMs] A page has no environment to read it from. */
function shiftDate(pageAheadMs) {
  const realNow = Date.now;
  Date.now = () => realNow() + (pageAheadMs ?? Number(process.env.TEST_CLOCK_AHEAD_MS ?? 0));
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], target),
  });
}

if (process.type === 'renderer') {
  const args = [Number(process.env.TEST_CLOCK_AHEAD_MS)];
  require('electron').contextBridge.executeInMainWorld({ func: shiftDate, args });
} else {
  shiftDate();
}

if (process.type === 'browser') {
  // For the embedded server. Playwright removes this variable when it launches Electron.
  process.env.NODE_OPTIONS = `--require ${JSON.stringify(__filename)}`;
  require('electron').app.on('session-created', (session) => {
    session.registerPreloadScript({ type: 'frame', filePath: __filename });
  });
}
