import type { Label } from 'makhbar/model';
import { useLocation, useNavigate } from 'react-router-dom';

export interface Verified {
  proof: string;
  establishment_id: number | null;
  known_as: Label | null;
}

export interface Progress {
  email?: string;
  verified?: Verified;
  outcome?: { active: boolean; username: string };
}

/** Kept in the browser's history, so it survives the reload that a phone does on the way back from the mailbox. */
export function useProgress(): [Progress, (next: Progress) => void] {
  const [{ state }, navigate] = [useLocation(), useNavigate()];
  return [state ?? {}, (next) => void navigate('/registration', { state: next, replace: true })];
}
