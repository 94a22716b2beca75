import type { ContractRecord } from '../../../model/generated/entities/contract.ts';

export function awaitsSignature({
  needs_signature,
  signed_on,
  signed_copy,
}: ContractRecord): boolean {
  return Boolean(needs_signature) && !(signed_on && signed_copy);
}
