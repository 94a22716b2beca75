import type { FieldKind } from 'makhbar/model';
import type { ComponentType, ReactNode } from 'react';
import { FileEditor } from './FileEditor.tsx';
import { PasswordEditor } from './PasswordEditor.tsx';
import { ReferenceEditor } from './ReferenceEditor.tsx';
import { TypedEditor } from './TypedEditor.tsx';
import type { EditorProps } from './editor.ts';
import { BooleanEditor, EnumEditor, KeywordsEditor, TextEditor } from './plainEditors.tsx';

const EDITORS: Partial<Record<FieldKind, ComponentType<EditorProps>>> = {
  integer: TypedEditor,
  decimal: TypedEditor,
  money: TypedEditor,
  date: TypedEditor,
  instant: TypedEditor,
  boolean: BooleanEditor,
  enum: EnumEditor,
  keywords: KeywordsEditor,
  reference: ReferenceEditor,
  references: ReferenceEditor,
  file: FileEditor,
  files: FileEditor,
};

/** A controlled input for a single value, outside any form. */
export function FieldEditor(props: EditorProps): ReactNode {
  const Editor = props.field.password ? PasswordEditor : (EDITORS[props.field.kind] ?? TextEditor);
  return <Editor {...props} />;
}
