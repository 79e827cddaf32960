settings:
  APT_SOURCES:
    default: keep
    choices: [keep, tuna]
    mirrors: {china: tuna}
    help:
      en: "`tuna` points apt at Tsinghua University's mirror of Ubuntu."
      zh: "`tuna` 表示把 apt 的软件源换成清华大学的 Ubuntu 镜像。"

steps:
  - id: apt-mirror
    title:
      en: Use a mirror of Ubuntu in China
      zh: 换用国内的 Ubuntu 软件源
    when: {APT_SOURCES: tuna}
    warning:
      en: This edits apt's sources. The original stays beside them, with the ending `.runbook.bak`.
      zh: 这一步会修改 apt 的软件源，原文件以 `.runbook.bak` 为后缀保留在同一目录。
    skip_if: grep -qs mirrors.tuna /etc/apt/sources.list /etc/apt/sources.list.d/ubuntu.sources
    run: |
      archive='https?://([a-z]+\.)?archive\.ubuntu\.com/ubuntu'
      for list in /etc/apt/sources.list /etc/apt/sources.list.d/ubuntu.sources; do
        [[ -f $list ]] || continue
        [[ -f $list.runbook.bak ]] || sudo cp -p "$list" "$list.runbook.bak"
        sudo sed -Ei "s|$archive|https://mirrors.tuna.tsinghua.edu.cn/ubuntu|" "$list"
      done
    # Only the address goes back, so that later edits stay.
    undo: |
      for list in /etc/apt/sources.list /etc/apt/sources.list.d/ubuntu.sources; do
        [[ -f $list.runbook.bak ]] || continue
        if archive=$(grep -oEm1 'https?://([a-z]+\.)?archive\.ubuntu\.com/ubuntu' "$list.runbook.bak"); then
          sudo sed -i "s|https://mirrors.tuna.tsinghua.edu.cn/ubuntu|$archive|" "$list"
        fi
        sudo rm "$list.runbook.bak"
      done
