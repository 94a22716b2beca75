import { defineScreen } from 'makhbar/admin';
import { laboratoryModel } from '../../../model/generated/entities/laboratory.ts';
import { achievementsTab } from './tab.tsx';

export default defineScreen(laboratoryModel, { tabs: [achievementsTab('laboratory_id')] });
