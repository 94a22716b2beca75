import { defineScreen } from 'makhbar/admin';
import { laboratoryModel } from '../../../model/generated/entities/laboratory.ts';
import { scoreTab } from './tab.tsx';

export default defineScreen(laboratoryModel, { tabs: [scoreTab('laboratories')] });
