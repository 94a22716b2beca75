import { type Screen, defineScreen } from 'makhbar/admin';
import type { AnyRecord, BaseRecord, EntityModel, Text } from 'makhbar/model';
import type { ReactNode } from 'react';
import { CopyButton } from './CopyButton.tsx';
import { PaperButton } from './PaperButton.tsx';

interface Paper<Row> {
  label: Text;
  /** By default, the entity's first. */
  kind?: string;
  /** By default, every record has one. */
  exists?(record: Row): boolean;
  /** Its establishment can be sent a copy. */
  isCopied?: boolean;
}

/** Offers an entity's official paper on a record's page and for a selection. */
export function paperScreen<Row extends BaseRecord>(
  model: EntityModel<Row>,
  { label, kind, exists = () => true, isCopied }: Paper<Row>,
): Screen<AnyRecord> {
  function Buttons({ records }: { records: Row[] }): ReactNode {
    const ids = records.filter(exists).map(({ id }) => id);
    const selection = { resource: model.resource, kind, ids };
    return (
      ids.length > 0 && (
        <>
          <PaperButton label={label} {...selection} />
          {isCopied && <CopyButton {...selection} />}
        </>
      )
    );
  }
  return defineScreen(model, {
    actions: [({ record }) => <Buttons records={[record]} />],
    bulkActions: [Buttons],
  });
}
