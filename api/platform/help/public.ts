export { type Guide, type GuidePage, guides } from './guides.ts';
