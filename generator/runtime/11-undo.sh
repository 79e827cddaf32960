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
