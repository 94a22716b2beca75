import type { BaseRecord } from 'makhbar/model';
import { useState } from 'react';
import { useUnsaved } from './autosave.ts';

/**
 * The record to show in a screen that saves as one types. When it stops allowing `action` while
 * something is unsaved, its last copy that did stays, so that the text can still be copied.
 */
export function useEditedRecord<Row extends BaseRecord>(record: Row, action: string): Row {
  const { state, isGivenUp } = useUnsaved();
  const [editable, setEditable] = useState<Row>();
  if (record.allowed?.includes(action)) {
    if (editable !== record) setEditable(record);
    return record;
  }
  return editable?.id === record.id && state !== 'saved' && !isGivenUp ? editable : record;
}
