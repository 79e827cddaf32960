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
