// Loaded into a server, kills it at a fixed point of an import: its rows are written and not yet committed.
const { Socket } = require('node:net');
const { DatabaseSync } = require('node:sqlite');

const AFTER_THE_ROWS = 'insert into "import_records"';

// Where SQLite and PostgreSQL are each handed a statement.
for (const [driver, method] of [
  [DatabaseSync.prototype, 'prepare'],
  [Socket.prototype, 'write'],
]) {
  driver[method] = new Proxy(driver[method], {
    apply(real, self, args) {
      if (String(args[0]).includes(AFTER_THE_ROWS)) process.kill(process.pid, 'SIGKILL');
      return Reflect.apply(real, self, args);
    },
  });
}
