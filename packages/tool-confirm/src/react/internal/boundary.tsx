'use client'
import { Component, type ReactNode } from 'react'

interface BoundaryProps {
  children: ReactNode
  /** Drawn in place of children that have thrown. */
  fallback?: ReactNode
  /** Hears when the children fail, and when they work again. */
  onFailedChange?: (failed: boolean) => void
}

interface BoundaryState {
  failed: boolean
}

/** Keeps what a host's component throws from the buttons, and tries it again when it changes. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failed: false }

  static getDerivedStateFromError(): BoundaryState {
    return { failed: true }
  }

  override componentDidCatch(): void {
    this.props.onFailedChange?.(true)
  }

  override componentDidUpdate(previous: BoundaryProps, { failed }: BoundaryState): void {
    if (!failed) return
    if (!this.state.failed) this.props.onFailedChange?.(false)
    // oxlint-disable-next-line react/no-did-update-set-state -- only after a failure
    else if (previous.children !== this.props.children) this.setState({ failed: false })
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
