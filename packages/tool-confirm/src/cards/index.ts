export {
  CodeCard,
  FallbackCard,
  FileEditCard,
  ImageCard,
  TerminalCard,
  WebSearchCard,
} from './built-in-cards.tsx'
export type { CardProps } from './card-frame.tsx'
export { richPreview } from './rich-preview.tsx'
export { ToolCard, type ToolCardProps } from './tool-card.tsx'
