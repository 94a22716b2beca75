export { awaitsSignature } from './awaitsSignature.ts';
