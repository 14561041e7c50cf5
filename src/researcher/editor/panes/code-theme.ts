import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colour = (name: string) => `var(--color-${name})`;
const wash = (name: string, percent: number) =>
  `color-mix(in srgb, ${colour(name)} ${percent}%, transparent)`;
const raised = {
  background: colour('surface'),
  color: colour('text'),
  border: `1px solid ${colour('border')}`,
};

/** CodeMirror in the console's own tokens, so that it follows the colour scheme. */
export const codeTheme = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--text-xs)' },
    '&.cm-focused': { outline: 'var(--focus-ring)', outlineOffset: '-2px' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.6' },
    // The rest of a wrapped line must not look like a field at the top level.
    '.cm-line': { paddingLeft: '13ch', textIndent: '-12.5ch' },
    '.cm-gutters': { background: colour('surface'), color: colour('text-muted'), border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: wash('text', 5) },
    '.cm-cursor': { borderLeftColor: colour('text') },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: wash('accent', 22),
    },
    '.cm-selectionMatch': { background: wash('accent', 10) },
    '.cm-foldPlaceholder, .cm-panels, .cm-button, .cm-textfield': raised,
    '.cm-tooltip': { ...raised, borderRadius: 'var(--radius-sm)', boxShadow: 'var(--shadow-md)' },
    '.cm-diagnostic, .cm-completionInfo': { fontFamily: 'var(--font-sans)', maxWidth: '24rem' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: colour('accent'),
      color: colour('on-accent'),
    },
    '.cm-completionIcon': { display: 'none' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: colour('accent') },
      { tag: [tags.comment, tags.meta], color: colour('text-muted'), fontStyle: 'italic' },
      { tag: tags.string, color: colour('success') },
      { tag: [tags.labelName, tags.typeName], color: colour('warning') },
      { tag: tags.punctuation, color: colour('text-muted') },
    ]),
  ),
];
