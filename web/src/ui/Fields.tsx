import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import styles from './Fields.module.css';
import { isComposing } from './ime';

/** A text input whose Enter never submits a form while an input method is picking a candidate. */
export function Input({ className, onKeyDown, ...rest }: ComponentProps<'input'>) {
  return (
    <input
      className={clsx(styles.control, className)}
      onKeyDown={(event) => {
        if (!isComposing(event.nativeEvent)) onKeyDown?.(event);
        else if (event.key === 'Enter') event.preventDefault();
      }}
      {...rest}
    />
  );
}

type DraftInputProps = Omit<ComponentProps<'input'>, 'value'> & {
  value: string;
  onCommit(text: string): void;
};

/** An input that reports its text on Enter or on leaving it, rather than at every key. */
export function DraftInput({ value, onCommit, ...rest }: DraftInputProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = () => {
    if (draft !== null && draft !== value) onCommit(draft);
    setDraft(null);
  };
  return (
    <Input
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
      {...rest}
    />
  );
}

type TextFieldProps = ComponentProps<'input'> & {
  label: string;
  help?: string;
  error?: string | null;
};

export function TextField({ label, help, error, ...rest }: TextFieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <Input id={id} aria-invalid={Boolean(error)} aria-describedby={`${id}-note`} {...rest} />
      <div id={`${id}-note`}>
        {error ? (
          <p role="alert" className={styles.error}>
            {error}
          </p>
        ) : (
          help && <p className={styles.help}>{help}</p>
        )}
      </div>
    </div>
  );
}

export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return <select className={clsx(styles.control, styles.select, className)} {...rest} />;
}

interface RowProps {
  label: string;
  help?: string;
  /** Draws the control, which takes these attributes. */
  children(attributes: { id: string; 'aria-describedby'?: string }): ReactNode;
}

/** A setting: its name and explanation on the left, its control on the right. */
export function Row({ label, help, children }: RowProps) {
  const id = useId();
  return (
    <div className={styles.row}>
      <div>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        {help && (
          <p id={`${id}-help`} className={styles.help}>
            {help}
          </p>
        )}
      </div>
      {children({ id, 'aria-describedby': help ? `${id}-help` : undefined })}
    </div>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps) {
  return (
    <Row label={label} help={help}>
      {(attributes) => (
        <input
          type="checkbox"
          role="switch"
          className={styles.switch}
          checked={checked}
          onChange={(event) => onChange(event.target.checked)}
          {...attributes}
        />
      )}
    </Row>
  );
}

interface GroupProps<Value> {
  label: string;
  help?: string;
  options: readonly { value: Value; label: string }[];
}

/** One of a few, side by side. */
export function Segmented<Value extends string | number>({
  label,
  help,
  options,
  value,
  onChange,
}: GroupProps<Value> & { value: Value; onChange(value: Value): void }) {
  const name = useId();
  return (
    <fieldset className={styles.group}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {help && <p className={styles.help}>{help}</p>}
    </fieldset>
  );
}

/** Any of a few. */
export function Checkboxes<Value>({
  label,
  help,
  options,
  values,
  onChange,
}: GroupProps<Value> & { values: readonly Value[]; onChange(values: Value[]): void }) {
  const toggle = (toggled: Value) =>
    onChange(
      options
        .map(({ value }) => value)
        .filter((value) => values.includes(value) !== (value === toggled)),
    );
  return (
    <fieldset className={styles.group}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.checkboxes}>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="checkbox"
              checked={values.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {help && <p className={styles.help}>{help}</p>}
    </fieldset>
  );
}

/** Fields one below another. */
export function Stack({ className, ...rest }: ComponentProps<'div'>) {
  return <div className={clsx(styles.stack, className)} {...rest} />;
}
