export { buildParts as default } from '../bundle/build.ts';
