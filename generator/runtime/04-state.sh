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
