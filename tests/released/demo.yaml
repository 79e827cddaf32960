# The runbook that demo.sh was made from.
title: {en: Demo, zh: 演示}
summary: {en: A demo., zh: 一个演示。}
settings:
  WAY:
    default: $(if test -e ~/trace; then echo keep; else echo install; fi)
    choices: [keep, install]
env:
  TOOL: $HOME/tool-12.6
steps:
  - id: tool
    title: Tool
    when: {WAY: install}
    run: |
      echo tool >>"$HOME/trace"
      mkdir -p "$TOOL"
    undo: rm -r "$TOOL"
  - id: boot
    title: Boot
    reboot: true
  - id: note
    title: Note
    run: |
      echo note >>"$HOME/trace"
      echo "$WAY" >note.txt
    undo: rm note.txt
