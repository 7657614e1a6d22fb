import type { ComponentProps, ReactElement } from 'react'

const VARIANTS = {
  default: 'bg-primary text-primary-foreground hover:bg-primary/90',
  outline: 'border border-border bg-background hover:bg-muted',
  destructive: 'bg-destructive text-background hover:bg-destructive/90',
  ghost: 'hover:bg-muted',
}

const SIZES = { default: 'h-9 px-4', sm: 'h-8 px-3' }

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS
  size?: keyof typeof SIZES
}

/** Stands in for an app's shadcn/ui `Button`, in type checks and stories. It is not in the registry. */
export function Button(props: ButtonProps): ReactElement {
  const { variant = 'default', size = 'default', className = '', ...rest } = props
  const look = `inline-flex items-center justify-center gap-1.5 rounded-md text-sm font-medium ${VARIANTS[variant]} ${SIZES[size]}`
  return <button className={`${look} ${className}`} {...rest} />
}
