export { BreakdownChart } from './BreakdownChart.tsx';
