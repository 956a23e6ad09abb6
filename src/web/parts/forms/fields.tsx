import { type ReactNode, useId } from 'react';

interface Field<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({
  label,
  help,
  value,
  onChange,
  choices,
}: Field<Value> & { choices: Record<Value, string> }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {Object.entries<string>(choices).map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </div>
  );
}

/** The hint says what holds where it is left empty. */
export function Written({ label, help, hint, value, onChange }: Field<string> & { hint?: string }): ReactNode {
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

export function Flag({ label, help, value, onChange }: Field<boolean>): ReactNode {
  return (
    <div className="field flag">
      <label>
        <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} /> {label}
      </label>
      {help && <small>{help}</small>}
    </div>
  );
}

export function FilePicker({
  label,
  accept,
  onPick,
}: {
  label: string;
  accept: string;
  onPick(file: File): void;
}): ReactNode {
  return (
    <label className="button picker">
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          target.value = '';
        }}
      />
    </label>
  );
}

export function download(name: string, text: string, type = 'application/json'): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
