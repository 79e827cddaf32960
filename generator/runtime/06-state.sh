# ---- Saved state: the lock, the progress file, and the way to resume. -----------------------
# A progress file holds KEY=VALUE lines, of which the last for a key counts. A run replaces the
# file once, by renaming, and then only appends. A line without its newline is ignored. So neither
# a kill nor a full disk can damage what was saved.

find_state() {
  local base=$XDG_STATE_HOME
  [[ $base == /* ]] || base=$HOME/.local/state
  rb_all_state=$base/runbook
  rb_state=$rb_all_state/$rb_id
  rb_machine=$(cat /etc/machine-id 2>/dev/null)
  if [[ $rb_machine == uninitialized ]] || ! matches "$rb_machine" '^[A-Za-z0-9-]+$'; then
    rb_machine=''
  fi
}

make_state_folder() {
  # shellcheck disable=SC2174  # only our own folder is private
  mkdir -p -m 700 "$rb_state" || stop 1 cannot_write "$rb_state"
}

# The kernel releases this lock however we end.
lock_state() {
  make_state_folder
  exec 9>>"$rb_state/lock" || stop 1 cannot_write "$rb_state/lock"
  flock -n -E 75 9
  case $? in
    0) ;;
    75) stop 6 already_running ;;
    *) stop 1 cannot_write "$rb_state/lock" ;;
  esac
}

# Machines can share a home, so each has its own progress. The file "progress" belongs to the
# first that saves it, and each other machine gets a file beside it.
load_state() {
  local own_file=$rb_state/progress-of-${rb_machine:-unnamed}
  load_progress "$rb_state/progress"
  if [[ -e $own_file || ${rb_saved[machine]:-$rb_machine} != "$rb_machine" ]]; then
    load_progress "$own_file"
  fi
  rb_saved[machine]=$rb_machine
}

load_progress() {
  rb_progress=$1
  rb_saved=()
  [[ -e $1 ]] || return 0
  read_records <"$1" || stop 1 cannot_write "$1"
  [[ ${rb_saved[format]:-1} == 1 ]] || stop 2 newer_state "$rb_state"
}

read_records() {
  local line
  while IFS= read -r line; do
    [[ $line == ?*=* ]] || continue
    # The dot keeps bash 4.3 from ignoring an empty value.
    printf -v REPLY '%b.' "${line#*=}"
    rb_saved[${line%%=*}]=${REPLY%.}
  done
}

# print_records KEY...
print_records() {
  local slash=\\ key value
  for key; do
    value=${rb_saved[$key]//"$slash"/"$slash$slash"}
    printf '%s=%s\n' "$key" "${value//$'\n'/"${slash}n"}" || return
  done
}

# write_whole FILE COMMAND...: the file gets all that the command prints, or stays as it is.
write_whole() {
  "${@:2}" >"$1.new$$" && mv -f "$1.new$$" "$1" && return
  rm -f "$1.new$$"
  return 1
}

save_progress() {
  rb_saved[format]=1
  write_whole "$rb_progress" print_records "${!rb_saved[@]}" || stop 1 cannot_write "$rb_progress"
}

# remember KEY VALUE
remember() {
  rb_saved[$1]=$2
  print_records "$1" >>"$rb_progress" && return
  say_how_to_resume >&2
  stop 1 cannot_write "$rb_progress"
}

# For after a failure. On a full disk, that failure is the news.
remember_if_possible() {
  rb_saved[$1]=$2
  print_records "$1" 2>/dev/null >>"$rb_progress"
}

# A piped script cannot read its own file, but it can print its functions.
print_script() {
  echo '#!/usr/bin/env bash' || return
  echo '# A copy of install.sh without its comments, to resume with.' || return
  declare -f || return
  echo 'main "$@"'
}

# The progress goes first, since it may hold what was just read out of the old copy.
save_state() {
  save_progress
  write_whole "$rb_state/install.sh" print_script || stop 1 cannot_write "$rb_state/install.sh"
  rb_resumable=yes
}

# The copy's path can be typed on a text console, unlike that of a Chinese "Downloads" folder.
find_own_command() {
  local copy=$rb_state/install.sh command
  if [[ $copy == "$HOME"/* ]]; then
    find_quoted "${copy#"$HOME"/}"
    command="bash ~/$REPLY"
  else
    find_quoted "$copy"
    command="bash $REPLY"
  fi
  if [[ $XDG_STATE_HOME == /* ]]; then
    find_quoted "$XDG_STATE_HOME"
    command="XDG_STATE_HOME=$REPLY $command"
  fi
  REPLY=$command
}

find_resume_command() {
  local id
  find_own_command
  [[ $rb_mode != undo ]] || REPLY+=' --undo'
  for id in "${!rb_only[@]}"; do
    if [[ $rb_mode == undo ]] || ! is_finished "$id"; then
      REPLY+=" --only $id"
    fi
  done
  REPLY+="${rb_flags_to_repeat[*]:+ ${rb_flags_to_repeat[*]}}"
  rb_resume_command=$REPLY
}

say_how_to_resume() {
  [[ $rb_resumable ]] || return 0
  find_resume_command
  say resume "$REPLY"
}
