import { type ComponentType, type ReactNode, Suspense } from 'react';

/** The components that features put in one place. Each is downloaded without holding up the others. */
export function Slot<Props extends object = object>({
  components,
  props,
}: {
  components: ComponentType<Props>[];
  props?: Props;
}): ReactNode {
  return components.map((Component, index) => (
    <Suspense key={index}>
      <Component {...(props as Props)} />
    </Suspense>
  ));
}
