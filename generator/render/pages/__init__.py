"""From a Plan to Markdown."""
