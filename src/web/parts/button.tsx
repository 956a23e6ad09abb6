import { type ComponentProps, type ReactNode, useState } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  /** In place of `onClick`: the dialog that a press opens. */
  opens?(close: () => void): ReactNode;
}

/** A button that does not submit the form around it. */
export function Button({ opens, ...props }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={opens && (() => setOpen(true))} {...props} />
      {isOpen && opens?.(() => setOpen(false))}
    </>
  );
}
