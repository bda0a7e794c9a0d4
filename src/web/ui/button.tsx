import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Look {
  readonly tone?: 'plain' | 'primary' | 'sun' | 'danger';
  readonly large?: boolean;
  readonly icon?: IconName;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export type ButtonProps = Look & Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'icon' | 'role'>;

function classOf({ tone = 'plain', large, class: extra = '' }: Look): string {
  return `button button-${tone} ${large ? 'button-large' : ''} ${extra}`;
}

export function Button(props: ButtonProps): JSX.Element {
  const { tone: _tone, large: _large, icon, children, ...attributes } = props;
  return (
    <button type="button" {...attributes} class={classOf(props)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. The label is its name for screen readers and its tooltip. */
export function IconButton({
  label,
  ...props
}: ButtonProps & { readonly icon: IconName; readonly label: string }): JSX.Element {
  return <Button aria-label={label} title={label} {...props} class={`button-icon ${props.class ?? ''}`} />;
}

/** A link that looks like a button. */
export function LinkButton(props: Look & { readonly href: string; readonly autofocus?: boolean }): JSX.Element {
  return (
    <a href={props.href} autofocus={props.autofocus} class={classOf(props)}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}
