import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';

interface KindRules {
  /** The action that the user must hold on the contract, to post or to reverse it. */
  action: 'fund' | 'spend' | 'transfer';
  /** Starts the numbers that the server gives. */
  prefix: string;
  needs: (keyof BudgetEntryRecord)[];
}

export const KINDS: Record<BudgetEntryRecord['kind'], KindRules> = {
  dotation: { action: 'fund', prefix: 'DOT', needs: [] },
  grant: { action: 'fund', prefix: 'SUB', needs: [] },
  commitment: { action: 'spend', prefix: 'ENG', needs: ['label'] },
  payment: { action: 'spend', prefix: 'MAN', needs: ['commitment_id'] },
  release: { action: 'spend', prefix: 'DEG', needs: ['commitment_id'] },
  transfer: { action: 'transfer', prefix: 'VIR', needs: ['target_chapter_id'] },
  carry_over: { action: 'fund', prefix: 'REP', needs: ['target_chapter_id'] },
};
