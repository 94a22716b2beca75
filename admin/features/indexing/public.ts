export { RefreshButton } from './RefreshButton.tsx';
export { useOutsideFigures } from './useOutsideFigures.ts';
