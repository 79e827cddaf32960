# yaml-language-server: $schema=library/runbook.schema.json
title:
  en: Leave a note
  zh: 留一张便条
summary:
  en: Writes a note, compresses a copy if you wish, and reads it back.
  zh: 写一张便条，按需压缩一份副本，再读出来核对。

settings:
  NAME:
    default: world
    help:
      en: Whom the note greets.
      zh: 便条问候的对象。
  COMPRESS:
    default: no
    choices: [no, yes]
    help:
      en: Whether to keep a compressed copy.
      zh: 是否保留压缩副本。

env:
  NOTE: $WORKDIR/note.txt

requires:
  - title:
      en: gzip is installed
      zh: 已安装 gzip
    when: {COMPRESS: yes}
    verify: command -v gzip
    fix:
      en: Install gzip with your package manager.
      zh: 请用系统的包管理器安装 gzip。

steps:
  - id: write
    title:
      en: Write the note
      zh: 写便条
    run: |
      printf 'Hello, %s\n' "$NAME" >"$NOTE"
    verify: cat "$NOTE"
    expect: ^Hello
    shows: Hello, <the name>
    creates: $NOTE
    undo: rm -f "$NOTE"

  - id: compress
    title:
      en: Compress a copy
      zh: 压缩一份副本
    when: {COMPRESS: yes}
    run: gzip -c "$NOTE" >"$NOTE.gz"
    creates: $NOTE.gz
    undo: rm -f "$NOTE.gz"

usage:
  en: Read the note with `cat "$NOTE"`.
  zh: 用 `cat "$NOTE"` 查看便条。
