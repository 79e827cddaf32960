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
