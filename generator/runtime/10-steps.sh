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
