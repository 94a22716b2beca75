export { paperScreen } from './paperScreen.tsx';
