import { type ReactNode, useId } from 'react';

export interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** The options of a `select`, each as its value and its text. */
export const Options = ({ choices }: { choices: [value: string | number, text: string][] }): ReactNode =>
  choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

interface ChoiceProps<Value extends string> extends Field<Value> {
  choices: Record<Value, string>;
  /** Further options, in groups. */
  children?: ReactNode;
}

export function Choice<Value extends string>({
  label,
  value,
  onChange,
  choices,
  children,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        <Options choices={Object.entries<string>(choices)} />
        {children}
      </select>
    </div>
  );
}

type Explained<Value> = Field<Value> & { help?: string };

/** The hint says what holds where it is left empty. */
export function Written({ label, help, hint, value, onChange }: Explained<string> & { hint?: string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={value}
        placeholder={hint}
        maxLength={1000}
        onChange={(event) => onChange(event.target.value)}
      />
      {help && <small>{help}</small>}
    </div>
  );
}

export function Flag({ label, help, value, onChange }: Explained<boolean>): ReactNode {
  return (
    <div className="field flag">
      <label>
        <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} /> {label}
      </label>
      {help && <small>{help}</small>}
    </div>
  );
}

export function download(name: string, text: string, type = 'application/json'): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
