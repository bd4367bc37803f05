// Loaded into a server, kills it at a fixed point: just before the statement that holds DIE_AT.
const { Socket } = require('node:net');
const { DatabaseSync } = require('node:sqlite');

// Where SQLite and PostgreSQL are each handed a statement.
for (const [driver, method] of [
  [DatabaseSync.prototype, 'prepare'],
  [Socket.prototype, 'write'],
]) {
  driver[method] = new Proxy(driver[method], {
    apply(real, self, args) {
      if (String(args[0]).includes(String(process.env.DIE_AT))) process.kill(process.pid, 'SIGKILL');
      return Reflect.apply(real, self, args);
    },
  });
}
