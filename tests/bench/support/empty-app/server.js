import { createServer } from 'node:http';

createServer().listen(0, '127.0.0.1', () => process.parentPort.postMessage('ready'));
