# ---- Requirements: all of them are tried, and each failure comes with its fix. --------------

check_requirements() {
  local subject name subjects=''
  for subject in "${rb_requirements[@]}"; do
    applies "$subject" && ! was_met_once "$subject" && subjects+=" $subject"
  done
  # shellcheck disable=SC2086  # subjects are single words
  need_sudo requires $subjects
  for subject in $subjects; do
    if [[ $subject == fact:* ]]; then
      check_fact "${subject#fact:}"
    else
      check_requirement "$subject"
    fi
    note_if_met_once "$subject"
  done
  for name in "${rb_settings[@]}"; do
    [[ -z ${rb_unsettled[$name]} ]] || check_pick "$name"
  done
  check_sudo
  if ((rb_unmet == 0)); then
    return
  elif [[ $rb_ignore_requirements && $rb_mode == run ]]; then
    say_in "$rb_caution" requirements_ignored
  else
    name_alternatives
    stop 3 requirements_unmet "$rb_unmet"
  fi
}

# Such a requirement, like free disk space, is not asked again on resume.
was_met_once() {
  find_fingerprint "$1"
  [[ $rb_mode == run && ${rb_saved[met/${rb_digest[$1]}]} == "$REPLY" ]]
}

note_if_met_once() {
  if is_marked "$1" once && [[ ${rb_verdict[$1]} != unmet ]]; then
    find_fingerprint "$1"
    rb_saved[met/${rb_digest[$1]}]=$REPLY
  fi
}

# report met|in_doubt|unmet SUBJECT [TITLE]
report() {
  local colour=$rb_good
  if ((${#rb_checked[@]} == 0)); then
    echo
    say_in "$rb_bold" requirements
  fi
  rb_checked+=("$2")
  rb_verdict[$2]=$1
  if [[ $1 == in_doubt ]]; then
    colour=$rb_caution
  elif [[ $1 == unmet ]]; then
    colour=$rb_bad
    rb_unmet=$((rb_unmet + 1))
  fi
  [[ -z $3 ]] || text "$rb_language" "$2/title" "$3"
  find_text "$2/title"
  say_in "$colour" "requirement_$1" "$REPLY"
}

check_requirement() {
  local output
  if find_output with_errors launch_block "$1" requires; then
    report met "$1"
  else
    output=${REPLY%exit status: *}
    report unmet "$1"
    indented '      | ' "${output%$'\n'}"
    show "$1/fix" '      '
  fi
}

# Of several devices, one must fit. Whatever is in doubt warns, and does not fail. That includes
# the limits that no source confirms, which are those of the subject unconfirmed:FACT.
check_fact() {
  local fit
  find_fit "fact:$1" "$1"
  fit=$REPLY
  find_fit "unconfirmed:$1" "$1"
  if [[ $fit == all && $REPLY == all ]]; then
    report met "fact:$1"
    show_readings "$1"
  elif [[ $fit == none ]]; then
    report unmet "fact:$1"
    show_readings "$1"
    # A problem's fix is more to the point than the fact's.
    explain_probe "$1" || show "fact:$1/fix" '      '
  else
    report in_doubt "fact:$1"
    show_readings "$1"
    explain_probe "$1"
  fi
}

check_sudo() {
  local steps state
  find_sudo_users "$rb_step_roles" "${rb_pending[@]}"
  steps=$REPLY
  [[ $steps && $EUID != 0 ]] || return 0
  find_sudo_state
  state=$REPLY
  find_message sudo_for_steps
  if [[ $state == ready || $state == password ]]; then
    report met rights:sudo "$REPLY"
  else
    report unmet rights:sudo "$REPLY"
  fi
  # shellcheck disable=SC2086  # ids are single words
  list_steps '      - ' $steps
  if [[ ${rb_verdict[rights:sudo]} == unmet ]]; then
    find_message "$state"
    indented '      ' "$REPLY"
  fi
}
