import { useComputedColorScheme } from '@mantine/core';
import MarkdownEditor from '@uiw/react-md-editor/nohighlight';
import { useState, type ReactNode } from 'react';
import classes from './editor.module.css';
import { RichText } from './rich-text';
import type { RichTextFieldProps } from './rich-text-field';
import { toHtml } from './to-html';
import { toMarkdown } from './to-markdown';
import { ALL_TOOLS, COMPACT_TOOLS, VIEWS } from './toolbar';

interface Text {
  html: string;
  markdown: string;
}

function open(html: string): { original: Text; current: Text } {
  const text = { html, markdown: toMarkdown(html) };
  return { original: text, current: text };
}

export default function Editor(props: RichTextFieldProps & { id: string; height: number }): ReactNode {
  const { id, value, onChange, error, label, hideLabel, placeholder, compact, height, autoFocus } = props;
  const html = value ?? '';
  const [{ original, current }, setTexts] = useState(() => open(html));
  if (html !== current.html) setTexts(open(html));

  function change(markdown = ''): void {
    // Converting loses what Markdown cannot say, so text that is as it came keeps its own HTML.
    const next = markdown === original.markdown ? original : { markdown, html: toHtml(markdown) };
    setTexts({ original, current: next });
    onChange(next.html);
  }

  return (
    <MarkdownEditor
      className={classes.editor}
      data-color-mode={useComputedColorScheme()}
      value={current.markdown}
      onChange={change}
      height={height}
      preview="edit"
      commands={compact ? COMPACT_TOOLS : ALL_TOOLS}
      extraCommands={props.hidePreview ? [] : VIEWS}
      components={{ preview: () => <RichText html={html} /> }}
      highlightEnable={false}
      visibleDragbar={!compact}
      overflow={false}
      defaultTabEnable
      // So that Tab reaches the text first; the styles draw the toolbar above it.
      toolbarBottom
      textareaProps={{
        id,
        placeholder,
        autoFocus,
        spellCheck: true,
        'aria-label': hideLabel ? label : undefined,
        'aria-invalid': Boolean(error),
        'aria-describedby': error ? `${id}-error` : undefined,
        onKeyDownCapture: (event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.stopPropagation();
          event.currentTarget.form?.requestSubmit();
        },
      }}
    />
  );
}
