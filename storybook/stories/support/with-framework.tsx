import type { Decorator } from '@storybook/react-vite'

/** Puts a story in a page that has a framework's stylesheet, which reaches no other story. */
export function withFramework(name: string, css: string, className: string): Decorator {
  const scoped = `@scope ([data-framework='${name}']) { ${css.replaceAll(':root', ':scope')} }`
  return (Story, { globals: { theme } }) => (
    <div data-framework={name}>
      <style>{scoped}</style>
      <div data-bs-theme={theme} className={`${className} ${theme}`}>
        <Story />
      </div>
    </div>
  )
}
