export { paperLanguages } from './languages.ts';
