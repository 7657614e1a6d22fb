/** The text that an element shows, with that of the shadow roots in it. */
export function shownText(element: HTMLElement): string {
  const inShadow = [...element.querySelectorAll('*')].flatMap(({ shadowRoot }) => [
    ...(shadowRoot?.querySelectorAll<HTMLElement>(':host > :not(style)') ?? []),
  ])
  return [element, ...inShadow].map(({ innerText }) => innerText).join('\n')
}
