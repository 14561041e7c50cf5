import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  onChange: NoInfer<(value: Value) => void>;
  tabs: ReadonlyArray<{ value: Value; label: ReactNode }>;
  /** The content of the selected tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, value, onChange, tabs, children }: TabsProps<Value>) {
  return (
    <Radix.Root className="ui-stack" value={value} onValueChange={(next) => onChange(next as Value)}>
      <Radix.List className="ui-tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content className="ui-stack" value={value}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
