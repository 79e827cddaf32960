# ---- --json: one object on standard output, however the script ends. ------------------------

# All that is meant for people then goes to standard error.
reserve_standard_output() {
  rb_json=yes
  exec 6>&1 1>&2
}

# print_json STATUS
print_json() {
  local ok=false
  (($1 == 0)) && ok=true
  printf '{"ok": %s, "status": %s, "changed": %s' "$ok" "$1" "$rb_changed"
  print_member guide "$rb_id"
  print_member step "$rb_current"
  print_member log "${rb_current:+$rb_log}"
  print_member error "$rb_error"
  print_member resume "$rb_resume_command"
  print_settings
  printf ', "ran": '
  print_list print_string "${rb_ran[@]}"
  printf ', "problems": '
  print_list print_string "${rb_problems_found[@]}"
  printf ', "requirements": '
  print_list print_requirement "${rb_checked[@]}"
  printf ', "steps": '
  print_list print_step "${rb_steps[@]}"
  printf '}\n'
}

print_settings() {
  local name separator=''
  printf ', "settings": {'
  for name in "${rb_settings[@]}"; do
    [[ ${rb_kind[$name]} != secret && ${rb_value[$name]+known} ]] || continue
    printf '%s"%s": ' "$separator" "$name"
    print_string "${rb_value[$name]}"
    separator=', '
  done
  printf '}'
}

print_requirement() {
  printf '{"id": '
  print_string "$1"
  find_text "$1/title"
  print_member title "$REPLY"
  print_member status "${rb_verdict[$1]}"
  printf '}'
}

print_step() {
  printf '{"id": '
  print_string "$1"
  print_member status "${rb_saved[status/$1]:-todo}"
  printf '}'
}

# print_member NAME TEXT: an empty text becomes null.
print_member() {
  printf ', "%s": ' "$1"
  if [[ $2 ]]; then
    print_string "$2"
  else
    printf null
  fi
}

# print_list PRINTER ITEM...
print_list() {
  local item separator=''
  printf '['
  for item in "${@:2}"; do
    printf '%s' "$separator"
    "$1" "$item"
    separator=', '
  done
  printf ']'
}

print_string() {
  local rest=$1 plain
  printf '"'
  while [[ $rest ]]; do
    plain=${rest%%[\"\\[:cntrl:]]*}
    printf '%s' "$plain"
    rest=${rest:${#plain}}
    [[ -z $rest ]] || printf '\\u%04x' "'${rest:0:1}"
    rest=${rest:1}
  done
  printf '"'
}
