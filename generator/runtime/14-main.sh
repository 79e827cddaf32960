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
