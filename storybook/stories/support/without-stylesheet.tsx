import { type ReactNode, useLayoutEffect } from 'react'

function isKitSheet(sheet: CSSStyleSheet): boolean {
  return [...sheet.cssRules].some((rule) => rule.cssText.startsWith('.tc-root'))
}

/** Takes the kit's rules out of the page for as long as it is mounted. */
export function WithoutStylesheet({ children }: { children: ReactNode }): ReactNode {
  useLayoutEffect(() => {
    const sheets = [...document.styleSheets].filter(isKitSheet)
    for (const sheet of sheets) sheet.disabled = true
    return () => {
      for (const sheet of sheets) sheet.disabled = false
    }
  }, [])
  return children
}
