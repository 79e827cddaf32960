#!/usr/bin/env bash
# demo: made from its runbook by runbook-generator 0.1.0.
#
#   bash install.sh --dry-run    read every command; nothing runs
#   bash install.sh --check      see whether this machine fits; nothing changes
#   bash install.sh              show the plan, ask once, and run it
#
# This file holds, in order: the runbook, whose blocks are the page's byte for byte; the known
# problems; the messages in each language; and, from "---- Tables" on, the code that runs the
# blocks. It is all in one pair of braces, so that a copy which was cut short does nothing.
[ -n "${BASH_VERSION-}" ] || { echo 'Run this with bash: bash install.sh' >&2; exit 2; }
{

# shellcheck disable=SC1003,SC1010,SC1078,SC1079,SC1111,SC1112,SC2016,SC2026,SC2088  # quoted text, not code
the_runbook() {
  identity demo 0.1.0 en zh
  text en :title Demo
  text zh :title '演示'
  text en :summary 'A demo.'
  text zh :summary '一个演示。'

  setting WORKDIR default
  setting DOWNLOADS default
  setting WAY default keep install

  setup default \
    '' 'set +H; unalias -a' \
    WORKDIR 'export WORKDIR="$HOME/runbook/demo"' \
    DOWNLOADS 'export DOWNLOADS="$HOME/runbook/downloads"' \
    WAY 'export WAY; WAY="$(if test -e ~/trace; then echo keep; else echo install; fi)"' \
    '' 'mkdir -p "$WORKDIR" "$DOWNLOADS"
declare -p WORKDIR DOWNLOADS WAY >"$WORKDIR/env.sh" &&
cat >>"$WORKDIR/env.sh" <<'\''END_OF_ENV'\''
set +H; unalias -a' \
    TOOL 'export TOOL="$HOME/tool-12.6"' \
    '' 'END_OF_ENV
source "$WORKDIR/env.sh"'

  step tool '' 42bc0e1edeeb6e4f 'WORKDIR WAY'
  text en tool/title Tool
  text zh tool/title Tool
  only_when tool WAY install
  block run tool \
'( set -euo pipefail; cd "$WORKDIR"
[[ $WAY == install ]] || exit 0
echo tool >>"$HOME/trace"
mkdir -p "$TOOL"
)'

  step boot reboot b6028fc54b9da4c0 WORKDIR
  text en boot/title Boot
  text zh boot/title Boot

  step note '' 8f941eb0c6fcab6f 'WORKDIR WAY'
  text en note/title Note
  text zh note/title Note
  block run note \
'( set -euo pipefail; cd "$WORKDIR"
echo note >>"$HOME/trace"
echo "$WAY" >note.txt
)'

  block undo note \
'( set -euo pipefail; cd "$WORKDIR"
rm note.txt
)'

  block undo tool \
'( set -euo pipefail; cd "$WORKDIR"
[[ $WAY == install ]] || exit 0
rm -r "$TOOL"
)'
}

# ---- From here on, every script of this site is the same. -----------------------------------
# shellcheck disable=SC1003,SC1010,SC1078,SC1079,SC1111,SC1112,SC2016,SC2026,SC2088  # quoted text, not code
the_problems() {
  declare -gA rb_rank rb_patterns
  rb_problems=()
}

# shellcheck disable=SC1003,SC1010,SC1078,SC1079,SC1111,SC1112,SC2016,SC2026,SC2088  # quoted text, not code
the_messages() {
  text en message:help 'Usage: bash install.sh [flags]
Shows the plan, checks the requirements, asks once and runs. A later run resumes.

  --yes                  ask nothing; needed where there is no terminal
  --check                check the requirements; change nothing
  --dry-run              print every block; run nothing
  --list                 show the steps with their state
  --only ID, --skip ID   choose steps; may be repeated
  --start-over           forget the progress
  --set NAME=VALUE       change a setting; kept for later runs
  --mirror NAME          where to download from: %s
  --undo                 revert the steps that this script started
  --ignore-requirements  go on despite failed requirements
  --lang CODE            the language: %s
  --help, --version

Exit status: 0 done, 1 a step failed, 2 wrong usage, 3 requirements not met,
4 reboot needed, 5 waiting for a person, 6 already running.'
  text en message:kind_default ''
  text en message:kind_required ' [required]'
  text en message:kind_secret ' [secret: from the environment or a prompt]'
  text en message:unknown_flag 'Unknown argument "%s". See --help.'
  text en message:needs_value '%s needs a value. See --help.'
  text en message:needs_name_and_value '--set takes NAME=VALUE.'
  text en message:two_modes '%s and %s cannot be used together.'
  text en message:unknown_language 'There is no language "%s". Use one of: %s'
  text en message:unknown_mirror 'There is no mirror "%s". Use one of: %s'
  text en message:unknown_step 'There is no step "%s". Use one of: %s'
  text en message:unknown_setting 'There is no setting "%s". Use one of: %s'
  text en message:not_a_choice '%s cannot be "%s". Give --set one of: %s'
  text en message:bad_folder '%s cannot be "%s". Give a path, and write $HOME for ~.'
  text en message:secret_as_flag '%s is secret, and anyone can read a command line. Export it, or let me ask.'
  text en message:missing_secret 'The secret %s is needed. Export it, or run in a terminal without --yes.'
  text en message:missing_setting 'A setting is needed. Add --set %s=VALUE.'
  text en message:no_terminal 'There is no terminal to ask on. Read the commands with --dry-run, then add --yes.'
  text en message:not_under_sudo 'Run this as %s, without sudo. The steps call sudo where they need it.'
  text en message:already_running 'Another copy of this script, or one of its steps, is still running.'
  text en message:cannot_write 'Cannot use %s. Is the disk full, or is the file someone else'\''s?'
  text en message:newer_state 'The progress in %s was saved by a newer script. Download the script again.'
  text en message:no_sudo 'Some steps need root, and sudo is missing or refused. Ask for sudo rights.'
  text en message:sudo_needs_terminal 'sudo wants a password, and there is no terminal to type it on.'
  text en message:why_sudo 'Some steps need root. sudo asks now, so that you can walk away.'
  text en message:settings Settings
  text en message:steps Steps
  text en message:status_todo 'to do'
  text en message:status_redo 'to redo'
  text en message:status_running unfinished
  text en message:status_failed failed
  text en message:status_waiting 'waiting for you'
  text en message:status_rebooting 'needs a reboot'
  text en message:status_done done
  text en message:status_found 'already there'
  text en message:status_unused 'does not apply'
  text en message:status_left_out 'left out'
  text en message:warning '    ! %s'
  text en message:unverified '    ! This download has no hash to check: %s'
  text en message:requirements Requirements
  text en message:requirement_met '  ok  %s'
  text en message:requirement_unmet '  NO  %s'
  text en message:requirement_in_doubt '  ??  %s'
  text en message:found '      found: %s'
  text en message:cannot_tell '      cannot tell: %s'
  text en message:instead_same 'These guides fit this machine instead:'
  text en message:instead_nearly 'No guide for this product fits the machine as it is. These come closest:'
  text en message:instead_other 'No guide for this product fits this machine. These others do:'
  text en message:instead_none 'No other guide fits this machine.'
  text en message:requirements_met 'This machine meets the requirements.'
  text en message:requirements_unmet 'Requirements not met: %s. Nothing was changed. To go on anyway, add --ignore-requirements.'
  text en message:requirements_ignored 'Going on anyway, as you asked.'
  text en message:confirm 'Run these steps? [y/N]'
  text en message:declined 'Nothing was changed.'
  text en message:step '==> Step %s of %s: %s'
  text en message:step_done '    Done in %s.'
  text en message:step_found '    Skipped: it is already there.'
  text en message:step_failed 'Step %s (%s) failed with status %s.'
  text en message:verify_failed 'The check of step %s (%s) failed with status %s.'
  text en message:interrupted 'Stopped in step %s, which is not finished. Log: %s'
  text en message:likely 'Likely cause: %s [%s]'
  text en message:also_likely 'Also in the log: %s [%s]'
  text en message:no_problem 'No known problem is in this log.'
  text en message:log 'Log: %s'
  text en message:resume 'To resume:
  %s'
  text en message:reboot 'Reboot now (sudo reboot). Then log in and continue with:
  %s'
  text en message:not_rebooted 'The machine has not been rebooted yet.'
  text en message:fetch_from 'Get the file from: %s'
  text en message:save_as 'Save it as: %s'
  text en message:wrong_file 'There is a file with that name, but it does not pass the check.'
  text en message:check_again 'Press Enter to check again, or type q to stop for now.'
  text en message:waiting 'Step %s is waiting for you.'
  text en message:all_done 'All done, in %s.'
  text en message:partly_done 'The chosen steps are done, in %s. Steps left: %s.'
  text en message:new_terminal 'In a new terminal, first run:
  %s'
  text en message:undo_plan 'These steps will be undone, in this order:'
  text en message:no_undo 'These steps have no undo, so what they did stays:'
  text en message:nothing_to_undo 'This script has started nothing that is left to undo.'
  text en message:confirm_undo 'Go on? [y/N]'
  text en message:undoing '==> Undo: %s'
  text en message:undo_failed 'Undoing step %s (%s) failed with status %s.'
  text en message:undone 'Undone. The folders %s and %s are kept; delete them if you wish.'
  text zh message:help '用法：bash install.sh [选项]
先显示计划、检查前提条件，确认一次后开始执行。再次运行会从中断处继续。

  --yes                  不再询问；没有终端时必须加上
  --check                只检查前提条件，不做任何改动
  --dry-run              只打印全部命令，不执行
  --list                 列出各步骤及其状态
  --only ID, --skip ID   只执行或跳过某一步，可重复使用
  --start-over           清除进度，从头开始
  --set NAME=VALUE       修改设置，之后的运行会沿用
  --mirror NAME          选择下载源：%s
  --undo                 撤销本脚本执行过的步骤
  --ignore-requirements  前提条件不满足也继续
  --lang CODE            界面语言：%s
  --help, --version

退出码：0 完成，1 步骤失败，2 用法错误，3 前提条件不满足，
4 需要重启，5 等待人工操作，6 已在运行。'
  text zh message:kind_default ''
  text zh message:kind_required ' [必填]'
  text zh message:kind_secret ' [机密：从环境变量读取，或运行时输入]'
  text zh message:unknown_flag '无法识别参数“%s”，请查看 --help。'
  text zh message:needs_value '%s 后面需要一个值，请查看 --help。'
  text zh message:needs_name_and_value '--set 的格式是 NAME=VALUE。'
  text zh message:two_modes '%s 和 %s 不能同时使用。'
  text zh message:unknown_language '不支持语言“%s”。可选：%s'
  text zh message:unknown_mirror '没有名为“%s”的镜像。可选：%s'
  text zh message:unknown_step '没有名为“%s”的步骤。可选：%s'
  text zh message:unknown_setting '没有名为“%s”的设置。可选：%s'
  text zh message:not_a_choice '%s 不能是“%s”。请用 --set 指定以下之一：%s'
  text zh message:bad_folder '%s 不能是“%s”。请给出路径，并把 ~ 写成 $HOME。'
  text zh message:secret_as_flag '%s 是机密信息，而命令行人人可见。请用环境变量传入，或等脚本提示时输入。'
  text zh message:missing_secret '缺少机密设置 %s。请导出同名环境变量，或去掉 --yes 在终端里运行。'
  text zh message:missing_setting '缺少必填设置，请加上 --set %s=值。'
  text zh message:no_terminal '没有终端，无法询问。请先用 --dry-run 查看命令，再加上 --yes 运行。'
  text zh message:not_under_sudo '请以 %s 的身份直接运行，不要加 sudo。需要权限的步骤会自己调用 sudo。'
  text zh message:already_running '本脚本的另一个实例（或它的某个步骤）仍在运行。'
  text zh message:cannot_write '无法读写 %s。请检查磁盘是否已满、文件是否属于其他用户。'
  text zh message:newer_state '%s 里的进度由更新版本的脚本保存，请重新下载脚本。'
  text zh message:no_sudo '部分步骤需要 root 权限，但 sudo 未安装或拒绝了请求。请向管理员申请权限。'
  text zh message:sudo_needs_terminal 'sudo 需要密码，但没有可供输入的终端。'
  text zh message:why_sudo '部分步骤需要 root 权限。现在输入一次密码，之后就不用守着了。'
  text zh message:settings '设置'
  text zh message:steps '步骤'
  text zh message:status_todo '待执行'
  text zh message:status_redo '需重做'
  text zh message:status_running '未完成'
  text zh message:status_failed '失败'
  text zh message:status_waiting '等你操作'
  text zh message:status_rebooting '等待重启'
  text zh message:status_done '已完成'
  text zh message:status_found '原本就有'
  text zh message:status_unused '不适用'
  text zh message:status_left_out '本次跳过'
  text zh message:warning '    ! %s'
  text zh message:unverified '    ! 这个文件没有可供校验的哈希值：%s'
  text zh message:requirements '前提条件'
  text zh message:requirement_met '  满足    %s'
  text zh message:requirement_unmet '  不满足  %s'
  text zh message:requirement_in_doubt '  不确定  %s'
  text zh message:found '      检测到：%s'
  text zh message:cannot_tell '      无法判断：%s'
  text zh message:instead_same '这台机器可以改用以下指南：'
  text zh message:instead_nearly '同一软件的指南都不完全适合这台机器，最接近的是：'
  text zh message:instead_other '同一软件的指南都不适合这台机器，以下指南可以使用：'
  text zh message:instead_none '其他指南也不适合这台机器。'
  text zh message:requirements_met '本机满足全部前提条件。'
  text zh message:requirements_unmet '有 %s 项前提条件不满足，未做任何改动。如果仍要继续，请加上 --ignore-requirements。'
  text zh message:requirements_ignored '已按要求忽略，继续执行。'
  text zh message:confirm '开始执行这些步骤吗？[y/N]'
  text zh message:declined '未做任何改动。'
  text zh message:step '==> 第 %s 步（共 %s 步）：%s'
  text zh message:step_done '    完成，用时 %s。'
  text zh message:step_found '    原本就有，已跳过。'
  text zh message:step_failed '步骤 %s（%s）失败，退出码 %s。'
  text zh message:verify_failed '步骤 %s（%s）的检查未通过，退出码 %s。'
  text zh message:interrupted '步骤 %s 被中断，尚未完成。日志：%s'
  text zh message:likely '可能的原因：%s [%s]'
  text zh message:also_likely '日志里还有：%s [%s]'
  text zh message:no_problem '没有从这份日志里认出已知问题。'
  text zh message:log '日志：%s'
  text zh message:resume '继续执行请运行：
  %s'
  text zh message:reboot '请现在重启（sudo reboot），登录后运行下面的命令继续：
  %s'
  text zh message:not_rebooted '本机还没有重启。'
  text zh message:fetch_from '获取地址：%s'
  text zh message:save_as '请保存为：%s'
  text zh message:wrong_file '该位置已有同名文件，但没有通过检查。'
  text zh message:check_again '按回车重新检查，输入 q 暂时退出。'
  text zh message:waiting '步骤 %s 正在等你操作。'
  text zh message:all_done '全部完成，用时 %s。'
  text zh message:partly_done '所选步骤已完成，用时 %s，还剩 %s 步。'
  text zh message:new_terminal '每次打开新终端，请先运行：
  %s'
  text zh message:undo_plan '将按以下顺序撤销：'
  text zh message:no_undo '以下步骤没有撤销命令，改动会保留：'
  text zh message:nothing_to_undo '本脚本没有需要撤销的步骤。'
  text zh message:confirm_undo '继续吗？[y/N]'
  text zh message:undoing '==> 撤销：%s'
  text zh message:undo_failed '撤销步骤 %s（%s）失败，退出码 %s。'
  text zh message:undone '撤销完成。目录 %s 和 %s 仍然保留，不需要可以自行删除。'
}

# ---- Comparing versions, as the blocks above do.
holds() { local value=$1 operator=$2 bound name ours theirs i
  local version='^([^0-9]*)([0-9]{1,15}(\.[0-9]{1,15})*)([a-z+~-].*)?$'
  for bound in "${@:3}"; do
    [[ $value != "$bound" ]] || return 0
    [[ $value =~ $version ]] || continue
    name=${BASH_REMATCH[1]}; read -ra ours <<<"${BASH_REMATCH[2]//./ }"
    [[ $bound =~ $version && ${BASH_REMATCH[1]} == "$name" && -z ${BASH_REMATCH[4]} ]] || continue
    read -ra theirs <<<"${BASH_REMATCH[2]//./ }"
    for i in "${!theirs[@]}"; do
      case $operator,$((10#${ours[i]:-0} - 10#${theirs[i]})) in
        *,0) ;; max,-* | min,[1-9]*) return 0 ;; *) continue 2 ;;
      esac
    done; return 0
  done; return 1; }

# ---- Tables: what the_runbook and the_messages declare. -------------------------------------
# Globals start with rb_, which no setting may. A "key" is a step's id, fact:NAME or requirement:N.
# The code keeps to bash 4.3, and uses no `set -e`: each failure is handled where it happens.

create_tables() {
  declare -gA rb_text rb_kind rb_choices rb_allowed rb_setup rb_when
  declare -gA rb_flags rb_digest rb_uses rb_block rb_actions rb_hand_url rb_hand_file
  declare -gA rb_given rb_only rb_skip rb_saved rb_value rb_inherited
  declare -gA rb_fact rb_found rb_unfit rb_kinship rb_bounds
  rb_lasting_facts=() rb_alternatives=()
  rb_settings=() rb_mirrors=() rb_setup_names=() rb_requirements=() rb_steps=()
  rb_exports=() rb_repeat_flags=()
  rb_repeatable='' rb_mode=run rb_yes='' rb_mirror='' rb_language='' rb_start_over=''
  rb_ignore_requirements='' rb_state='' rb_log='' rb_logs='' rb_current='' rb_resumable=''
  rb_sudo_keeper='' rb_bold='' rb_good='' rb_bad='' rb_caution='' rb_plain=''
}

identity() { rb_id=$1 rb_version=$2 rb_languages=("${@:3}"); }

repeatable() { rb_repeatable=yes; }

text() { rb_text[$1/$2]=$3; }

# setting NAME default|required|secret [CHOICE...]
setting() {
  rb_inherited[$1]=${!1} # now, before one of our locals can hide it
  local choice
  rb_settings+=("$1")
  rb_kind[$1]=$2
  for choice in "${@:3}"; do
    rb_allowed[setting:$1/$choice]=yes
    rb_choices[$1]+="${rb_choices[$1]:+, }$choice"
  done
}

# setup MIRROR [NAME TEXT]...: the set-up block in pieces, each with the variable it defines.
setup() {
  local mirror=$1
  rb_mirrors+=("$mirror")
  rb_setup_names=()
  shift
  while (($#)); do
    rb_setup[$mirror/${#rb_setup_names[@]}]=$2
    rb_setup_names+=("$1")
    shift 2
  done
}

# requirement|step KEY FLAGS DIGEST SETTINGS
requirement() { rb_requirements+=("$1") && describe "$@"; }
step() { rb_steps+=("$1") && describe "$@"; }
describe() { rb_flags[$1]=" $2 " rb_digest[$1]=$3 rb_uses[$1]=$4; }

# fact KEY NAME fixable|lasting: the requirement probes the machine.
fact() {
  rb_fact[$1]=$2
  [[ $3 == fixable ]] || rb_lasting_facts+=("$2")
}

# alternative GUIDE same|other: whether it installs the same product.
alternative() { rb_alternatives+=("$1") rb_kinship[$1]=$2; }

# bound GUIDE FACT min|max|is VALUES
bound() { rb_bounds[$1/$2/$3]=$4; }

# only_when KEY NAME VALUE...
only_when() {
  local value
  rb_when[$1]+=" $2"
  for value in "${@:3}"; do rb_allowed[$1/$2/$value]=yes; done
}

# by_hand STEP URL FILE: two bash words, in which only variables are expanded.
by_hand() { rb_hand_url[$1]=$2 rb_hand_file[$1]=$3; }

# block ROLE STEP TEXT. A step may have two actions: a download, then shell.
block() {
  case $1 in
    requires) rb_block[${rb_requirements[-1]}/verify]=$3 ;;
    run)
      rb_actions[$2]+=" run${#rb_actions[$2]}"
      rb_block[$2/${rb_actions[$2]##* }]=$3
      ;;
    *) rb_block[$2/$1]=$3 ;;
  esac
}

has_flag() { [[ ${rb_flags[$1]} == *" $2 "* ]]; }

applies() {
  local name
  for name in ${rb_when[$1]}; do
    [[ ${rb_allowed[$1/$name/${rb_value[$name]}]} ]] || return 1
  done
}

# ---- Output: language, colour and questions. ------------------------------------------------
# A function that finds a value leaves it in REPLY: $( ) would cost a process each time.

choose_language() {
  local wanted=${LC_ALL:-${LC_MESSAGES:-$LANG}}
  [[ $wanted == C || $wanted == POSIX || -z $LANGUAGE ]] || wanted=${LANGUAGE%%:*}
  wanted=${wanted%%[.@]*}
  # A Linux text console cannot draw Chinese.
  [[ $TERM == linux ]] && wanted=en
  for rb_language in "${wanted/_/-}" "${wanted%%_*}"; do
    speaks "$rb_language" && return
  done
  rb_language=${rb_languages[0]}
  [[ " ${rb_languages[*]} " != *" en "* ]] || rb_language=en
}

speaks() { [[ $1 && ${rb_text[$1/message:help]} ]]; }

choose_colours() {
  [[ -t 1 && -t 2 && -z $NO_COLOR && $TERM != dumb ]] || return 0
  rb_bold=$'\e[1m' rb_good=$'\e[32m' rb_bad=$'\e[31m' rb_caution=$'\e[33m' rb_plain=$'\e[0m'
}

find_text() { REPLY=${rb_text[$rb_language/$1]:-${rb_text[${rb_languages[0]}/$1]}}; }

# find_message NAME [VALUE...]
find_message() {
  # shellcheck disable=SC2059  # the format is our own message
  printf -v REPLY -- "${rb_text[$rb_language/message:$1]}" "${@:2}"
}

say() { say_in '' "$@"; }

# say_in COLOUR NAME [VALUE...]
say_in() {
  find_message "${@:2}"
  printf '%s%s%s\n' "$1" "$REPLY" "${1:+$rb_plain}"
}

# For what must be read again on a text console.
also_in_english() {
  "$@"
  [[ $rb_language == en ]] || rb_language=en "$@"
}

# show KEY [INDENT]: the author's prose, if there is any.
show() {
  find_text "$1"
  [[ -z $REPLY ]] || printf '%s%s\n' "$2" "${REPLY//$'\n'/$'\n'$2}"
}

# stop STATUS NAME [VALUE...]
stop() {
  say_in "$rb_bad" "${@:2}" >&2
  exit "$1"
}

# `-t 0` is false for a piped script, and /dev/tty exists even where it cannot be opened.
can_ask() { [[ -z $rb_yes ]] && (: </dev/tty) 2>/dev/null; }

# ask [OPTION]: shows REPLY on the terminal, and replaces it with the answer.
ask() {
  printf '%s ' "$REPLY" >/dev/tty
  IFS= read -r "$@" REPLY </dev/tty
}

confirm() {
  [[ $rb_yes ]] && return
  find_message "$1"
  ask && [[ $REPLY =~ ^\ *([Yy]|[Yy][Ee][Ss]|是)\ *$ ]] || stop 5 declined
}

find_duration() {
  local seconds=$((SECONDS - $1))
  printf -v REPLY '%d:%02d' $((seconds / 60)) $((seconds % 60))
}

# ---- The command line. ----------------------------------------------------------------------

# The language comes first, so that a complaint about any other flag is in it.
read_language() {
  local wanted
  while (($#)); do
    case $1 in
      --lang) wanted=$2 ;;
      --lang=*) wanted=${1#*=} ;;
    esac
    shift
  done
  [[ $wanted ]] || return 0
  speaks "$wanted" || stop 2 unknown_language "$wanted" "${rb_languages[*]}"
  rb_language=$wanted
}

read_arguments() {
  local dry_run=''
  while (($#)); do
    case $1 in
      --set=* | --mirror=* | --only=* | --skip=* | --lang=*) read_option "${1%%=*}" "${1#*=}" ;;
      --set | --mirror | --only | --skip | --lang)
        read_option "$1" "$2"
        shift
        ;;
      --yes | -y) rb_yes=yes rb_repeat_flags+=(--yes) ;;
      --ignore-requirements) rb_ignore_requirements=yes rb_repeat_flags+=("$1") ;;
      --start-over) rb_start_over=yes ;;
      --dry-run) dry_run=yes ;;
      --check | --list | --undo)
        [[ $rb_mode == run || --$rb_mode == "$1" ]] || stop 2 two_modes "--$rb_mode" "$1"
        rb_mode=${1#--}
        ;;
      --help | -h) show_help && exit ;;
      --version) printf '%s (runbook-generator %s)\n' "$rb_id" "$rb_version" && exit ;;
      *) stop 2 unknown_flag "${1%%=*}" ;;
    esac
    shift
  done
  [[ -z $dry_run ]] || rb_mode=dry-$rb_mode
}

read_option() {
  [[ $2 ]] || stop 2 needs_value "$1"
  case $1 in
    --set) read_setting "$2" ;;
    --mirror)
      [[ ${rb_setup[$2/0]} ]] || stop 2 unknown_mirror "$2" "${rb_mirrors[*]}"
      rb_mirror=$2
      ;;
    --only | --skip)
      [[ ${rb_digest[$2]} && $2 != *:* ]] || stop 2 unknown_step "$2" "${rb_steps[*]}"
      if [[ $1 == --only ]]; then rb_only[$2]=yes; else rb_skip[$2]=yes rb_repeat_flags+=("$@"); fi
      ;;
  esac
}

read_setting() {
  local name=${1%%=*} value=${1#*=}
  [[ $1 == ?*=* ]] || stop 2 needs_name_and_value
  [[ ${rb_kind[$name]} ]] || stop 2 unknown_setting "$name" "${rb_settings[*]}"
  [[ ${rb_kind[$name]} != secret ]] || stop 2 secret_as_flag "$name"
  check_choice "$name" "$value"
  if [[ $name == WORKDIR || $name == DOWNLOADS ]]; then
    [[ $value && $value != '~'* ]] || stop 2 bad_folder "$name" "$value"
    [[ $value == /* ]] || value=$PWD/$value
  fi
  rb_given[$name]=$value
}

check_choice() {
  [[ -z ${rb_choices[$1]} || ${rb_allowed[setting:$1/$2]} ]] ||
    stop 2 not_a_choice "$1" "$2" "${rb_choices[$1]}"
}

is_chosen() { [[ -z ${rb_skip[$1]} && (${#rb_only[@]} == 0 || ${rb_only[$1]}) ]]; }

# ---- Saved state: the lock, the progress file, and the way to resume. -----------------------
# "progress" holds KEY=VALUE lines, of which the last for a key counts. A run replaces the file
# once, by renaming, and then only appends. A line without its newline is ignored. So neither
# a kill nor a full disk can damage what was saved.

find_state() {
  local base=$XDG_STATE_HOME
  [[ $base == /* ]] || base=$HOME/.local/state
  rb_state=$base/runbook/$rb_id
}

# The kernel releases this lock however we end.
lock_state() {
  # shellcheck disable=SC2174  # only our own folder is private
  mkdir -p -m 700 "$rb_state" || stop 1 cannot_write "$rb_state"
  exec 9>>"$rb_state/lock" || stop 1 cannot_write "$rb_state/lock"
  flock -n -E 75 9
  case $? in
    0) ;;
    75) stop 6 already_running ;;
    *) stop 1 cannot_write "$rb_state/lock" ;;
  esac
}

load_state() {
  [[ -e $rb_state/progress ]] || return 0
  read_progress <"$rb_state/progress" || stop 1 cannot_write "$rb_state/progress"
  [[ ${rb_saved[format]:-1} == 1 ]] || stop 2 newer_state "$rb_state"
}

read_progress() {
  local LC_ALL=C line
  while IFS= read -r line; do
    [[ $line == ?*=* ]] || continue
    printf -v REPLY '%b.' "${line#*=}"
    rb_saved[${line%%=*}]=${REPLY%.}
  done
}

print_record() {
  local LC_ALL=C slash=\\ value=${rb_saved[$1]}
  value=${value//"$slash"/"$slash$slash"}
  printf '%s=%s\n' "$1" "${value//$'\n'/"${slash}n"}"
}

print_state() {
  local key
  rb_saved[format]=1
  for key in "${!rb_saved[@]}"; do print_record "$key" || return; done
}

# replace FILE COMMAND
replace() {
  "$2" >"$1.new" && mv -f "$1.new" "$1" && return
  rm -f "$1.new"
  stop 1 cannot_write "$1"
}

remember() {
  rb_saved[$1]=$2
  print_record "$1" >>"$rb_state/progress" && return
  say_in "$rb_bad" cannot_write "$rb_state/progress" >&2
  say_how_to_resume >&2
  exit 1
}

# A piped script cannot read its own file, but it can print its functions.
print_script() {
  printf '#!/usr/bin/env bash\n# A copy of install.sh without its comments, to resume with.\n' &&
    declare -f && printf '%s\n' 'main "$@"'
}

save_state() {
  replace "$rb_state/install.sh" print_script
  replace "$rb_state/progress" print_state
  rb_resumable=yes
}

# The copy's path can be typed on a text console, unlike a Chinese "Downloads" folder's.
find_resume_command() {
  local id command=''
  [[ $XDG_STATE_HOME != /* ]] || printf -v command 'XDG_STATE_HOME=%q ' "$XDG_STATE_HOME"
  if [[ $rb_state == "$HOME"/* ]]; then
    printf -v command '%sbash ~/%q' "$command" "${rb_state#"$HOME"/}/install.sh"
  else
    printf -v command '%sbash %q' "$command" "$rb_state/install.sh"
  fi
  [[ $rb_mode != undo ]] || command+=' --undo'
  for id in "${rb_steps[@]}"; do
    [[ ${rb_only[$id]} ]] || continue
    if [[ $rb_mode == undo ]] || ! is_finished "$id"; then command+=" --only $id"; fi
  done
  REPLY=$command${rb_repeat_flags[*]:+ ${rb_repeat_flags[*]}}
}

say_how_to_resume() {
  [[ $rb_resumable ]] || return 0
  find_resume_command
  say resume "$REPLY"
}

# ---- Settings: the page's set-up block, a line at a time. -----------------------------------
# A value from --set takes the place of its line, and is never evaluated. Values reach the
# blocks through rb_exports, so that none of them can change how this script behaves.

recall_choices() {
  local name
  rb_mirror=${rb_mirror:-${rb_saved[mirror]}}
  [[ ${rb_setup[$rb_mirror/0]} ]] || rb_mirror=default
  rb_saved[mirror]=$rb_mirror
  for name in "${!rb_given[@]}"; do rb_saved[set/$name]=${rb_given[$name]}; done
}

# resolve_settings [STEP]: with STEP, the values that it ran with come first.
resolve_settings() {
  local index name line
  rb_exports=()
  for index in "${!rb_setup_names[@]}"; do
    name=${rb_setup_names[index]} line=${rb_setup[$rb_mirror/$index]}
    [[ $name ]] || continue
    if [[ $1 && ${rb_saved[ran-with/$1/$name]+known} ]]; then
      REPLY=${rb_saved[ran-with/$1/$name]}
    else
      find_value "$name" "$line"
      [[ $rb_mode == list ]] || check_choice "$name" "$REPLY"
    fi
    rb_value[$name]=$REPLY
    rb_exports+=("$name=$REPLY")
  done
}

find_value() {
  if [[ ${rb_kind[$1]} == secret ]]; then
    REPLY=${rb_value[$1]:-${rb_inherited[$1]}}
    [[ $REPLY ]] || ask_for "$1" missing_secret -s
  elif [[ ${rb_kind[$1]} && ${rb_saved[set/$1]+known} ]]; then
    REPLY=${rb_saved[set/$1]}
  elif [[ ${rb_kind[$1]} == required ]]; then
    REPLY=${rb_inherited[$1]}
    [[ $REPLY ]] || ask_for "$1" missing_setting
    rb_saved[set/$1]=$REPLY
  elif [[ ${rb_kind[$1]} && ($2 == *\$\(* || $2 == *\`*) ]]; then
    detect_once "$1" "$2"
  else
    evaluate "$1" "$2"
  fi
}

# A default that looks at the machine must not change its mind as our steps change the machine.
detect_once() {
  local name basis=$2
  for name in "${rb_settings[@]}"; do
    [[ $name == "$1" ]] && break
    [[ $2 != *"$name"* || ${rb_kind[$name]} == secret ]] || basis+=" $name=${rb_value[$name]}"
  done
  if [[ ${rb_saved[detected-by/$1]} != "$basis" ]]; then
    evaluate "$1" "$2"
    rb_saved[detected/$1]=$REPLY rb_saved[detected-by/$1]=$basis
  fi
  REPLY=${rb_saved[detected/$1]}
}

# evaluate NAME LINE. The dot protects a value's last newlines.
evaluate() {
  REPLY=$(
    exec 9>&- </dev/null
    ((${#rb_exports[@]} == 0)) || export "${rb_exports[@]}"
    eval "$2"
    printf '%s.' "${!1}"
  )
  REPLY=${REPLY%.}
}

# ask_for NAME MESSAGE [OPTION]
ask_for() {
  [[ $rb_mode == list ]] && return
  can_ask || stop 2 "$2" "$1"
  show "setting:$1" >/dev/tty
  REPLY="$1${rb_choices[$1]:+ (${rb_choices[$1]})}:"
  ask "${@:3}"
  [[ -z $3 ]] || echo >/dev/tty
  [[ $REPLY ]] || stop 2 "$2" "$1"
}

# The rest of the set-up block: it makes the folders and writes env.sh.
write_environment() {
  local index name rest='set -e'
  for index in "${!rb_setup_names[@]}"; do
    name=${rb_setup_names[index]}
    [[ $name && ${rb_kind[$name]:-secret} != secret ]] || rest+=$'\n'${rb_setup[$rb_mirror/$index]}
  done
  launch "$rest" && [[ -s ${rb_value[WORKDIR]}/env.sh ]] ||
    stop 1 cannot_write "${rb_value[WORKDIR]}/env.sh"
}

# ---- Running a block. -----------------------------------------------------------------------

# In a new bash, since a subshell ignores its own `set -e` when a caller tests its status.
# The block gets no input, which may be the rest of this script, and not the lock, which a
# daemon would keep. The subshell holds the lock for as long as the block lives.
launch() (
  trap : INT TERM HUP
  export "${rb_exports[@]}"
  "$BASH" -c "$1" </dev/null 7>&- 8<&- 9>&-
)

open_log() {
  if [[ -z $rb_logs ]]; then
    printf -v rb_logs '%s/logs/%(%Y%m%d-%H%M%S)T-%s' "$rb_state" -1 $$
    mkdir -p "$rb_logs"
  fi
  rb_log=$rb_logs/$1.log
  : >>"$rb_log" || stop 1 cannot_write "$rb_log"
  exec 8<"$rb_log"
}

# The block writes to its log, and we show the log as it grows. Were its output a pipe, a
# daemon would hang us, and Ctrl-C would cut its clean-up short. This pipe carries nothing:
# it closes when the block ends.
run_block() {
  launch "${rb_block[$1]}" 7>&1 >>"$rb_log" 2>&1 | follow_log
  return "${PIPESTATUS[0]}"
}

follow_log() {
  trap '' INT
  exec 9>&-
  while read -r -t 0.2; (($? > 128)); do cat <&8; done
  [[ ! -s $rb_log ]] || cat <&8
}

passes_quietly() { launch "${rb_block[$1]}" >/dev/null 2>&1; }

# bash runs a trap when the block has ended and before our next line, so that even a block
# which swallows the signal and exits 0 is not recorded as done.
trap_signals() {
  trap 'interrupted 129' HUP
  trap 'interrupted 130' INT
  trap 'interrupted 143' TERM
  trap release_sudo EXIT
}

interrupted() {
  echo
  [[ -z $rb_current ]] || say_in "$rb_bad" interrupted "$rb_current" "$rb_log"
  say_how_to_resume
  exit "$1"
} >&2

# fail MESSAGE STATUS
fail() {
  find_text "$rb_current/title"
  echo
  say_in "$rb_bad" "$1" "$rb_current" "$REPLY" "$2"
  explain_log
  say log "$rb_log"
  say_how_to_resume
  exit 1
} >&2

# ---- sudo: asked for once, before the first step, and only if a block needs it. -------------

# Under sudo, progress and files would go to root's home, or be root's in the user's.
refuse_sudo_bash() {
  [[ $EUID != 0 || ${SUDO_USER:-root} == root ]] || stop 2 not_under_sudo "$SUDO_USER"
}

# need_sudo FLAG KEY...
need_sudo() {
  local key
  for key in "${@:2}"; do
    if has_flag "$key" "$1"; then
      if ((EUID == 0)); then stand_in_for_sudo; else obtain_sudo; fi
      return
    fi
  done
}

obtain_sudo() {
  [[ $rb_sudo_keeper ]] && return
  command -v sudo >/dev/null || stop 3 no_sudo
  # `sudo -v` can want a password from a user whose commands need none.
  if ! sudo -n true 2>/dev/null; then
    (: </dev/tty) 2>/dev/null || stop 3 sudo_needs_terminal
    say why_sudo
    sudo -v || stop 3 no_sudo
  fi
  while sleep 3 && kill -0 $$ && sudo -n -v; do :; done </dev/null >/dev/null 2>&1 9>&- &
  rb_sudo_keeper=$!
}

release_sudo() { [[ -z $rb_sudo_keeper ]] || kill "$rb_sudo_keeper" 2>/dev/null; }

# Root often has no sudo. A file serves `xargs sudo` too; --check may write none.
stand_in_for_sudo() {
  type -P sudo >/dev/null && return
  if [[ $rb_mode == check ]]; then
    eval "sudo() ( $(print_sudo) )"
    export -f sudo
  else
    mkdir -p "$rb_state/bin"
    replace "$rb_state/bin/sudo" print_sudo
    chmod +x "$rb_state/bin/sudo"
    PATH=$PATH:$rb_state/bin
    # An `env` entry for PATH was worked out from the old one.
    [[ -z ${rb_value[PATH]} ]] || rb_exports+=("PATH=${rb_value[PATH]}:$rb_state/bin")
  fi
}

print_sudo() {
  # shellcheck disable=SC2016
  printf '%s\n' '#!/bin/sh' 'as=' \
    'while :; do case ${1-} in -u) as=$2; shift 2 ;; -*) shift ;; *) break ;; esac; done' \
    '[ $# -gt 0 ] || exit 0' \
    '[ -z "$as" ] || exec runuser -u "$as" -- env "$@"' \
    'exec env "$@"'
}

# ---- Progress: which steps are still to do. -------------------------------------------------
# status/ID is one of
#   todo, waiting (for a person), rebooting     skip_if is heeded
#   redo, running, failed                       skip_if is not: it may see half-done or old work
#   done, found (skip_if passed), unused (`when` rules it out)
# basis/ID is what the step's result depends on. "started" lists, oldest first, the steps that
# may have changed the machine, and ran-with/ID/NAME their settings: that is all --undo goes by.

find_basis() {
  local name
  REPLY=${rb_digest[$1]}
  for name in ${rb_uses[$1]}; do REPLY+=" $name=${rb_value[$name]}"; done
}

is_finished() {
  case ${rb_saved[status/$1]} in done | found | unused) ;; *) return 1 ;; esac
}

was_started() { [[ " ${rb_saved[started]} " == *" $1 "* ]]; }

forget_progress() {
  local key
  for key in "${!rb_saved[@]}"; do
    case $key=${rb_saved[$key]} in
      status/*=running | status/*=failed) rb_saved[$key]=redo ;;
      status/*=redo) ;;
      status/*) rb_saved[$key]=todo ;;
      met/* | detected-by/*) rb_saved[$key]='' ;;
    esac
  done
}

# A step that is new or has changed is done again, and so is each step after it.
review_progress() {
  local id old changed stale=''
  for id in "${rb_steps[@]}"; do
    old=${rb_saved[status/$id]} changed=''
    if applies "$id"; then find_basis "$id"; else REPLY=unused; fi
    [[ $REPLY == "${rb_saved[basis/$id]}" ]] || changed=yes
    rb_saved[basis/$id]=$REPLY
    if [[ $REPLY == unused ]]; then
      rb_saved[status/$id]=unused
      [[ -z $changed || ${old:-todo} == todo ]] || stale=yes
    elif [[ $changed$stale ]]; then
      case $old in
        '' | todo | waiting | found | unused) rb_saved[status/$id]=todo ;;
        *) rb_saved[status/$id]=redo ;;
      esac
      if [[ $changed ]] && was_started "$id"; then rb_saved[status/$id]=redo; fi
      [[ -z $changed || $old == todo ]] || stale=yes
    fi
  done
}

# Fills rb_pending. A finished `always` step is redone only while other work is left.
choose_steps() {
  local id work_left=''
  rb_pending=()
  for id in "${rb_steps[@]}"; do
    if [[ ${rb_only[$id]} ]]; then reopen "$id"; fi
    if is_chosen "$id" && ! is_finished "$id"; then work_left=yes; fi
  done
  for id in "${rb_steps[@]}"; do
    is_chosen "$id" || continue
    if [[ $work_left ]] && has_flag "$id" always; then reopen "$id"; fi
    is_finished "$id" || rb_pending+=("$id")
  done
}

reopen() {
  case ${rb_saved[status/$1]} in done | found) rb_saved[status/$1]=todo ;; esac
}

note_started() {
  local name
  for name in "${rb_settings[@]}"; do
    [[ ${rb_kind[$name]} != secret ]] || continue
    [[ " ${rb_uses[$1]} " == *" $name "* || ${rb_block[$1/undo]} ]] || continue
    remember "ran-with/$1/$name" "${rb_value[$name]}"
  done
  find_started_except "$1"
  remember started "$REPLY $1"
}

find_started_except() {
  REPLY="${rb_saved[started]} "
  REPLY=${REPLY/" $1 "/ }
  REPLY=${REPLY% }
}

# ---- Requirements: all of them are tried, and each failure comes with its fix. --------------

check_requirements() {
  local key keys=() failures=0
  for key in "${rb_requirements[@]}"; do
    applies "$key" || continue
    find_basis "$key"
    [[ $rb_mode == run && ${rb_saved[met/${rb_digest[$key]}]} == "$REPLY" ]] || keys+=("$key")
  done
  ((${#keys[@]})) && echo && say_in "$rb_bold" requirements
  need_sudo sudo "${keys[@]}"
  for key in "${keys[@]}"; do
    check_requirement "$key" || failures=$((failures + 1))
  done
  if ((failures == 0)); then
    return
  elif [[ $rb_ignore_requirements && $rb_mode == run ]]; then
    say_in "$rb_caution" requirements_ignored
  else
    name_alternatives
    stop 3 requirements_unmet "$failures"
  fi
}

check_requirement() {
  local output status title
  output=$(launch "${rb_block[$1/verify]}" 2>&1)
  status=$?
  find_text "$1/title"
  title=$REPLY
  if ((status != 0)); then
    say_in "$rb_bad" requirement_unmet "$title"
    show_output "$1" "${output%FAIL}"
    show "$1/fix" '      '
    [[ -z ${rb_fact[$1]} ]] || rb_unfit[${rb_fact[$1]}]=yes
    return 1
  elif [[ ${rb_fact[$1]} && $output == *WARN?PASS ]]; then
    say_in "$rb_caution" requirement_in_doubt "$title"
    show_output "$1" "${output%WARN?PASS}"
  else
    say_in "$rb_good" requirement_met "$title"
    [[ -z ${rb_fact[$1]} ]] || show_output "$1" "${output%PASS}"
  fi
  if has_flag "$1" once; then
    find_basis "$1"
    rb_saved[met/${rb_digest[$1]}]=$REPLY
  fi
}

# A fact's block says what it found in "found: VALUE ..." and "unknown: ..." lines.
show_output() {
  local line value rest=$2$'\n'
  while [[ $rest ]]; do
    line=${rest%%$'\n'*} rest=${rest#*$'\n'}
    case ${rb_fact[$1]:+fact }$line in
      '' | 'fact ') ;;
      'fact found: '*)
        value=${line#found: }
        rb_found[${rb_fact[$1]}]+=" ${value%% *}"
        say found "$value"
        ;;
      'fact unknown: '*) say cannot_tell "${line#unknown: }" ;;
      *) printf '      | %s\n' "$line" ;;
    esac
  done
}

# In falling order of use: the same product on this very machine; the same product on a machine
# that differs only where this guide had no complaint; anything on this very machine.
name_alternatives() {
  local fact tier id fitting=() lasting=()
  for fact in "${rb_lasting_facts[@]}"; do [[ -z ${rb_unfit[$fact]} ]] || lasting+=("$fact"); done
  ((${#lasting[@]} && ${#rb_alternatives[@]})) || return 0
  for tier in same nearly other; do
    for id in "${rb_alternatives[@]}"; do
      case $tier,${rb_kinship[$id]} in
        same,same | other,other) would_fit "$id" "${rb_lasting_facts[@]}" ;;
        nearly,same) would_fit "$id" "${lasting[@]}" ;;
        *) false ;;
      esac && fitting+=("$id")
    done
    ((${#fitting[@]} == 0)) || break
  done
  echo
  ((${#fitting[@]})) || tier=none
  say "instead_$tier"
  for id in "${fitting[@]:0:5}"; do show "guide:$id" '  '; done
}

# would_fit GUIDE FACT...
would_fit() {
  local fact
  for fact in "${@:2}"; do
    # shellcheck disable=SC2086  # lists of single words
    [[ -z ${rb_found[$fact]} ]] || one_fits "$1/$fact" ${rb_found[$fact]} || return
  done
}

one_fits() {
  local value operator
  for value in "${@:2}"; do
    for operator in min max is; do
      # shellcheck disable=SC2086
      [[ -z ${rb_bounds[$1/$operator]} ]] || holds "$value" "$operator" ${rb_bounds[$1/$operator]} ||
        continue 2
    done
    return 0
  done
  return 1
}

# ---- Running the steps. ---------------------------------------------------------------------

run_steps() {
  local id number=0 began
  local -A pending
  for id in "${rb_pending[@]}"; do pending[$id]=yes; done
  for id in "${rb_steps[@]}"; do
    number=$((number + 1))
    [[ ${pending[$id]} ]] || continue
    began=$SECONDS
    find_text "$id/title"
    echo
    say_in "$rb_bold" step "$number" ${#rb_steps[@]} "$REPLY"
    open_log "$id"
    rb_current=$id
    if is_already_done "$id"; then
      remember "status/$id" found
      say_in "$rb_good" step_found
    else
      run_step "$id"
      remember "status/$id" 'done'
      find_duration "$began"
      say_in "$rb_good" step_done "$REPLY"
    fi
    rb_current=''
  done
}

is_already_done() {
  case ${rb_saved[status/$1]} in todo | waiting) ;; *) return 1 ;; esac
  [[ ${rb_block[$1/skip_if]} ]] && passes_quietly "$1/skip_if"
}

run_step() {
  local action
  if has_flag "$1" manual; then
    wait_for_person "$1"
    return
  fi
  # After a reboot only `verify` is left; if it fails, another reboot is not asked for.
  if [[ ${rb_saved[status/$1]} != rebooting ]]; then
    [[ -z ${rb_actions[$1]}${rb_block[$1/undo]} ]] || note_started "$1"
    remember "status/$1" running
    show_cautions "$1"
    for action in ${rb_actions[$1]}; do run_block "$1/$action" || fail_step step_failed $?; done
    if has_flag "$1" reboot; then
      remember "boot/$1" "$(boot_id)"
      remember "status/$1" rebooting
      show "$1/text"
      pause_for_reboot
    fi
  fi
  [[ -z ${rb_block[$1/verify]} ]] || run_block "$1/verify" || fail_step verify_failed $?
}

fail_step() {
  # Not through `remember`: on a full disk the step's failure is the news, and "running" will do.
  if [[ ${rb_saved[status/$rb_current]} == running ]]; then
    rb_saved[status/$rb_current]=failed
    print_record "status/$rb_current" 2>/dev/null >>"$rb_state/progress"
  fi
  fail "$@"
}

show_cautions() {
  find_text "$1/warning"
  [[ -z $REPLY ]] || say_in "$rb_caution" warning "${REPLY//$'\n'/$'\n'      }"
  find_text "$1/unverified"
  [[ -z $REPLY ]] || say_in "$rb_caution" unverified "$REPLY"
}

boot_id() { cat /proc/sys/kernel/random/boot_id; }

insist_on_reboot() {
  local id
  for id in "${rb_pending[@]}"; do
    if [[ ${rb_saved[status/$id]} == rebooting && ${rb_saved[boot/$id]} == "$(boot_id)" ]]; then
      say not_rebooted
      pause_for_reboot
    fi
  done
}

pause_for_reboot() {
  find_resume_command
  echo
  also_in_english say_in "$rb_caution" reboot "$REPLY"
  exit 4
}

wait_for_person() {
  local file
  person_has_done "$1" passes_quietly && return
  [[ -z ${rb_block[$1/undo]} ]] || note_started "$1"
  remember "status/$1" waiting
  show_cautions "$1"
  show "$1/text"
  if [[ ${rb_hand_file[$1]} ]]; then
    evaluate rb_word "rb_word=${rb_hand_url[$1]}" && say fetch_from "$REPLY"
    evaluate rb_word "rb_word=${rb_hand_file[$1]}" && file=$REPLY
    say save_as "$file"
    [[ ! -e $file ]] || say wrong_file
  fi
  while can_ask && find_message check_again && ask && [[ $REPLY != [Qq]* ]]; do
    person_has_done "$1" run_block && return
  done
  also_in_english say_in "$rb_caution" waiting "$1"
  also_in_english say_how_to_resume
  exit 5
}

# person_has_done STEP RUNNER. A manual download's action only looks at the file.
person_has_done() {
  local check
  for check in ${rb_actions[$1]} ${rb_block[$1/verify]:+verify}; do "$2" "$1/$check" || return; done
}

# ---- Undo: what this script started, newest first, and nothing that it skipped. -------------

undo_steps() {
  local id undoable=() lasting=()
  for id in ${rb_saved[started]}; do
    is_chosen "$id" || continue
    if [[ ${rb_block[$id/undo]} ]]; then undoable=("$id" "${undoable[@]}"); else lasting+=("$id"); fi
  done
  list_steps undo_plan "${undoable[@]}"
  list_steps no_undo "${lasting[@]}"
  if ((${#undoable[@]} + ${#lasting[@]} == 0)); then
    say nothing_to_undo
    return
  fi
  resolve_settings
  confirm confirm_undo
  need_sudo sudo-undo "${undoable[@]}"
  # First, so that no step still counts as done once its ground may be gone.
  for id in "${rb_steps[@]}"; do
    if is_chosen "$id"; then reopen_after_undo "$id"; fi
  done
  save_state
  for id in "${undoable[@]}"; do undo_step "$id"; done
  ((${#rb_only[@]} + ${#rb_skip[@]})) || {
    forget_progress
    replace "$rb_state/progress" print_state
  }
  echo
  say_in "$rb_good" undone "${rb_value[WORKDIR]}" "${rb_value[DOWNLOADS]}"
}

reopen_after_undo() {
  case ${rb_saved[status/$1]} in done | found | rebooting) rb_saved[status/$1]=todo ;; esac
}

undo_step() {
  find_text "$1/title"
  echo
  say_in "$rb_bold" undoing "$REPLY"
  resolve_settings "$1"
  mkdir -p "${rb_value[WORKDIR]}"
  open_log "$1"
  rb_current=$1
  remember "status/$1" redo
  run_block "$1/undo" || fail undo_failed $?
  find_started_except "$1"
  remember started "$REPLY"
  remember "status/$1" todo
  rb_current=''
}

# list_steps HEADING STEP...
list_steps() {
  local id
  (($# > 1)) && say_in "$rb_bold" "$1"
  for id in "${@:2}"; do
    find_text "$id/title"
    printf '  %s (%s)\n' "$REPLY" "$id"
  done
}

# ---- What can be shown without changing anything. -------------------------------------------

show_title() {
  find_text :title
  printf '%s%s%s\n' "$rb_bold" "$REPLY" "$rb_plain"
}

show_help() {
  local name
  show_title
  show :summary
  echo
  say help "${rb_mirrors[*]}" "${rb_languages[*]}"
  echo
  say_in "$rb_bold" settings
  for name in "${rb_settings[@]}"; do
    find_message "kind_${rb_kind[$name]}"
    printf '  %s%s%s\n' "$name" "${rb_choices[$name]:+ (${rb_choices[$name]})}" "$REPLY"
    show "setting:$name" '      '
  done
}

show_settings() {
  local name
  say_in "$rb_bold" settings
  for name in "${rb_settings[@]}"; do
    [[ ${rb_kind[$name]} == secret ]] || printf '  %s=%s\n' "$name" "${rb_value[$name]}"
  done
}

# show_steps [with-cautions]
show_steps() {
  local id status number=0
  say_in "$rb_bold" steps
  for id in "${rb_steps[@]}"; do
    number=$((number + 1)) status=${rb_saved[status/$id]}
    [[ $1 && $status == unused ]] && continue
    is_chosen "$id" || is_finished "$id" || status=left_out
    find_message "status_$status"
    status=$REPLY
    find_text "$id/title"
    printf '%3d. [%s] %s (%s)\n' "$number" "$status" "$REPLY" "$id"
    if [[ $1 ]] && is_chosen "$id" && ! is_finished "$id"; then show_cautions "$id"; fi
  done
}

show_plan() {
  show_title
  show :summary
  [[ ${rb_saved[started]} ]] || show :intro
  echo
  show_settings
  echo
  show_steps with-cautions
}

# Not even a default is evaluated here, since it may hold a command.
print_blocks() {
  local index key role
  for index in "${!rb_setup_names[@]}"; do printf '%s\n' "${rb_setup[$rb_mirror/$index]}"; done
  for key in "${rb_settings[@]}"; do
    [[ -z ${rb_saved[set/$key]+known} ]] || printf '# --set %s=%q\n' "$key" "${rb_saved[set/$key]}"
  done
  if [[ $rb_mode != dry-undo ]]; then
    for key in "${rb_requirements[@]}"; do print_block "$key" verify; done
    for key in "${rb_steps[@]}"; do
      is_chosen "$key" || continue
      for role in skip_if ${rb_actions[$key]} verify; do print_block "$key" "$role"; done
    done
  fi
  for ((index = ${#rb_steps[@]} - 1; index >= 0; index--)); do
    if is_chosen "${rb_steps[index]}"; then print_block "${rb_steps[index]}" undo; fi
  done
}

print_block() {
  [[ ${rb_block[$1/$2]} ]] || return 0
  find_text "$1/title"
  printf '\n# [%s, %s] %s\n%s\n' "$1" "${2%%[0-9]*}" "$REPLY" "${rb_block[$1/$2]}"
}

# ---- Naming the problem in a failed step's log. It needs no network, and no room on disk. ---

# problem ID RANK PATTERNS, one on each line
problem() { rb_problems+=("$1") rb_rank[$1]=$2 rb_patterns[$1]=$3; }

# Prints the ids, likeliest first: by rank, then by the first line that matches.
find_problems() (
  export LC_ALL=C
  suspects=$(
    tr -d '\0' <"$1" | tr '\r' '\n' | sed $'s/\e\\[[0-9;?]*[A-Za-z]//g; s/\xc2\xa0/ /g' |
      grep -aE -f <(printf '%s\n' "${rb_patterns[@]}")
  ) || exit
  for id in "${rb_problems[@]}"; do
    line=$(printf '%s\n' "$suspects" 2>/dev/null | grep -anEm1 -e "${rb_patterns[$id]}") &&
      echo "${rb_rank[$id]} ${line%%:*} $id"
  done | sort -k1,1n -k2,2n -k3,3 | cut -d' ' -f3
)

explain_log() {
  local id heading=likely
  the_problems
  ((${#rb_problems[@]})) || return 0
  for id in $(find_problems "$rb_log"); do
    find_text "problem:$id/title"
    say_in "$rb_bold" "$heading" "$REPLY" "$id"
    if [[ $heading == likely ]]; then
      show "problem:$id/cause" '  '
      show "problem:$id/fix" '  '
      show "problem:$id/run" '      '
    fi
    heading=also_likely
  done
}

# ---- From the command line to the end. ------------------------------------------------------

main() {
  set +euo pipefail
  create_tables
  the_runbook
  the_messages
  choose_colours
  choose_language
  read_language "$@"
  read_arguments "$@"
  find_state
  [[ $rb_mode == dry-* ]] || refuse_sudo_bash
  if [[ $rb_mode == run || $rb_mode == undo ]]; then
    [[ $rb_yes ]] || can_ask || stop 2 no_terminal
    lock_state
  fi
  trap_signals
  load_state
  [[ -z $rb_start_over ]] || forget_progress
  recall_choices
  case $rb_mode in
    dry-*) print_blocks ;;
    undo) undo_steps ;;
    list) resolve_settings; review_progress; show_steps ;;
    check) resolve_settings; show_title; show_settings; check_requirements; say requirements_met ;;
    run) resolve_settings; install_all ;;
  esac
  return 0
}

install_all() {
  review_progress
  choose_steps
  insist_on_reboot
  show_plan
  if ((${#rb_pending[@]})); then
    check_requirements
    echo
    confirm confirm
    need_sudo sudo "${rb_pending[@]}"
  fi
  save_state
  write_environment
  run_steps
  finish
}

finish() {
  local id left=0
  for id in "${rb_steps[@]}"; do is_finished "$id" || left=$((left + 1)); done
  echo
  find_duration 0
  if ((left)); then say partly_done "$REPLY" "$left"; else say_in "$rb_good" all_done "$REPLY"; fi
  ((left && ${#rb_only[@]})) && return
  if [[ $rb_repeatable ]]; then
    forget_progress
    print_state >>"$rb_state/progress" || stop 1 cannot_write "$rb_state/progress"
  fi
  printf -v REPLY 'source %q' "${rb_value[WORKDIR]}/env.sh"
  say new_terminal "$REPLY"
  show :usage
}

main "$@"
}