'use client'
import {
  cloneElement,
  type ComponentPropsWithoutRef,
  type HTMLAttributes,
  isValidElement,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefCallback,
  useMemo,
  useRef,
  version,
} from 'react'
import type { Approval } from '../../core/types.ts'
import { mergeProps, mergeRefs } from '../internal/merge-props.ts'
import { useKeptFocus } from '../internal/use-kept-focus.ts'
import { useApprovalContext } from './approval-context.ts'

/** What a part tells the functions that it is given. */
type PartState = { approval: Approval }

/** What a `render` function must spread on its element. */
type RenderProps = HTMLAttributes<HTMLElement> & { ref: RefCallback<HTMLElement> }

/** The props that every part takes, besides `ref`. */
export type PartProps<Element extends 'div' | 'button' = 'div'> = Omit<
  ComponentPropsWithoutRef<Element>,
  'className'
> & {
  /** Your element in place of the part's own, or a function that makes one. */
  render?: ReactElement | ((props: RenderProps, state: PartState) => ReactElement)
  className?: string | ((state: PartState) => string | undefined)
}

interface PartElementProps {
  /** Its `data-part`. */
  name: string
  /** The kit's look, which an element of the host's does not get. */
  look?: string
  /** What the host passed, and its ref. */
  given: PartProps | PartProps<'button'>
  givenRef: Ref<HTMLElement> | undefined
  /** What the part itself needs. These win, so that no host can drop them by accident. */
  own?: HTMLAttributes<HTMLElement> & { ref?: Ref<HTMLElement> }
  children?: ReactNode
}

/** React 19 moved an element's ref into its props, and each version warns about the other place. */
function refOf(element: ReactElement): Ref<HTMLElement> | undefined {
  const holder = version.startsWith('18.') ? element : element.props
  return (holder as { ref?: Ref<HTMLElement> }).ref
}

/** Draws the one element of a part: its own, or the one that the host gave as `render`. */
export function PartElement(props: PartElementProps): ReactElement {
  const { name, look, given, givenRef, own = {}, children } = props
  const { approval } = useApprovalContext()
  const { render, className, ...attributes } = given
  const element = isValidElement<object>(render) ? render : undefined
  const elementRef = element && refOf(element)
  const innerRef = useRef<HTMLElement>(null)
  const ref = useMemo(
    // oxlint-disable-next-line react/refs -- they are only set, and not until the commit
    () => mergeRefs(innerRef, own.ref, givenRef, elementRef),
    [own.ref, givenRef, elementRef],
  )
  useKeptFocus(innerRef)

  const merged = mergeProps(
    { 'data-part': name, className: render ? undefined : look },
    element?.props ?? {},
    {
      ...attributes,
      className: typeof className === 'function' ? className({ approval }) : className,
    },
    { ...own, ref, children },
  )
  if (typeof render === 'function') return render(merged as unknown as RenderProps, { approval })
  return element ? cloneElement(element, merged) : <div {...merged} />
}
