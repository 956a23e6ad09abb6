import type { ComponentProps, ReactNode } from 'react';

export type ButtonProps = ComponentProps<'button'>;

/** A button that does not submit the form around it. */
export const Button = (props: ButtonProps): ReactNode => <button type="button" {...props} />;
