import { type Db, sql } from 'makhbar/api';
import { type Label, type Language, offeredLanguage } from 'makhbar/model';

export type Recipient = { userId: number } | Outsider;

/** Someone who is reached by address, and not through an account. */
export interface Outsider {
  address: string;
  name?: string;
  language?: Language;
  /** A last paragraph, for this person alone. */
  postscript?: Label;
}

type Mailbox = Outsider & { name: string; language: Language };

/** Where each recipient is reached, once per address. Disabled accounts are left out. */
export async function mailboxesOf(db: Db, recipients: readonly Recipient[]): Promise<Mailbox[]> {
  const userIds = recipients.flatMap((one) => ('userId' in one ? one.userId : []));
  const accounts =
    userIds.length === 0
      ? []
      : await db.rows<Mailbox>(
          sql`select email as address, name, language from "user" where status = 1 and id = any(${userIds})`,
        );
  const outsiders = recipients.filter((one) => 'address' in one);
  const boxes = [...outsiders, ...accounts].map((box) => ({
    ...box,
    name: box.name ?? box.address,
    language: offeredLanguage(box.language),
  }));
  return [...new Map(boxes.map((box) => [box.address.toLowerCase(), box])).values()];
}
